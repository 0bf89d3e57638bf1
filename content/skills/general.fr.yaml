folder: Compétences générales
entries:
  acrobatics:
    name: Acrobaties
    description: Rouler, garder l'équilibre et retomber sur ses pieds.
  animal-handling:
    name: Dressage
    description: Apaiser la bête, la dresser, garder ses doigts.
  athletics:
    name: Athlétisme
    description: Courir, sauter, nager et soulever.
  climbing:
    name: Escalade
    description: Un mur n'est qu'un escalier un peu lent.
  deception:
    name: Tromperie
    description: Mensonges, déguisements et mine innocente.
  diplomacy:
    name: Diplomatie
    description: Trouver l'accord que chacun peut accepter.
  driving:
    name: Conduite
    description: Tout ce qui roule, plus vite que de raison.
  engineering:
    name: Ingénierie
    description: Savoir pourquoi ça tient, et où appuyer.
  fixing-things:
    name: Bricolage
    description: Ça tiendra bien jusqu'au retour.
  gambling:
    name: Jeux de hasard
    description: Jauger ses chances, la tablée et le tricheur.
  hacking:
    name: Piratage
    description: Convaincre une machine que vous êtes de la maison.
  healing:
    name: Soins
    description: Arrêter le sang et remettre l'os en place.
  intimidation:
    name: Intimidation
    description: Gagner le combat avant qu'il commence.
  investigation:
    name: Enquête
    description: Poser la question qui dérange.
  lockpicking:
    name: Crochetage
    description: Serrures, coffres et pièges, sans un bruit.
  lore:
    name: Érudition
    description: Vous avez lu quelque chose là-dessus.
  navigation:
    name: Navigation
    description: Arriver à bon port, à la carte, aux étoiles ou au flair.
  perception:
    name: Perception
    description: Remarquer le détail juste à temps.
  performance:
    name: Spectacle
    description: Tenir une salle avec une chanson ou une histoire.
  piloting:
    name: Pilotage
    description: Décoller et, surtout, atterrir.
  riding:
    name: Équitation
    description: Rester en selle, quelle que soit la monture.
  sailing:
    name: Voile
    description: Composer avec le vent et la marée.
  science:
    name: Sciences
    description: Mesurer, nommer, puis reculer d'un bon pas.
  sneaking:
    name: Furtivité
    description: Passer sans un bruit.
  stealth:
    name: Discrétion
    description: Être là où personne ne regarde.
  streetwise:
    name: Débrouille
    description: Vous connaissez quelqu'un qui connaît quelqu'un.
  survival:
    name: Survie
    description: Trouver de l'eau, un abri et le bon passage.
  tracking:
    name: Pistage
    description: Lire qui est passé, quand, et à quelle allure.
