folder: General skills | Compétences générales
entries:
  acrobatics:
    name: Acrobatics | Acrobaties
    icon: acrobatic
    description: Tumble, balance and land on your feet. | Rouler, garder l'équilibre et retomber sur ses pieds.
  animal-handling:
    name: Animal Handling | Dressage
    icon: paw-heart
    description: Calm it, train it, keep your fingers. | Apaiser la bête, la dresser, garder ses doigts.
  athletics:
    name: Athletics | Athlétisme
    icon: sprint
    description: Run, jump, swim and lift. | Courir, sauter, nager et soulever.
  climbing:
    name: Climbing | Escalade
    icon: mountain-climbing
    description: Every wall is a slow staircase. | Un mur n'est qu'un escalier un peu lent.
  deception:
    name: Deception | Tromperie
    icon: duality-mask
    description: Lies, disguises and a straight face. | Mensonges, déguisements et mine innocente.
  diplomacy:
    name: Diplomacy | Diplomatie
    icon: shaking-hands
    description: Find the deal that both sides can live with. | Trouver l'accord que chacun peut accepter.
  driving:
    name: Driving | Conduite
    icon: steering-wheel
    description: Anything on wheels, faster than is wise. | Tout ce qui roule, plus vite que de raison.
  engineering:
    name: Engineering | Ingénierie
    icon: gears
    description: Know why it stands, and where to push. | Savoir pourquoi ça tient, et où appuyer.
  fixing-things:
    name: Fixing Things | Bricolage
    icon: auto-repair
    description: It will hold until you get home. | Ça tiendra bien jusqu'au retour.
  gambling:
    name: Gambling | Jeux de hasard
    icon: rolling-dices
    description: Read the odds, the table and the cheat. | Jauger ses chances, la tablée et le tricheur.
  hacking:
    name: Hacking | Piratage
    icon: laptop
    description: Persuade a machine that you belong. | Convaincre une machine que vous êtes de la maison.
  healing:
    name: Healing | Soins
    icon: healing
    description: Stop the bleeding and set the bone. | Arrêter le sang et remettre l'os en place.
  intimidation:
    name: Intimidation | Intimidation
    icon: angry-eyes
    description: Win the fight before it starts. | Gagner le combat avant qu'il commence.
  investigation:
    name: Investigation | Enquête
    icon: magnifying-glass
    description: Ask the question that nobody wants asked. | Poser la question qui dérange.
  lockpicking:
    name: Lockpicking | Crochetage
    icon: padlock-open
    description: Locks, safes and traps, quietly. | Serrures, coffres et pièges, sans un bruit.
  lore:
    name: Lore | Érudition
    icon: open-book
    description: You read about this once. | Vous avez lu quelque chose là-dessus.
  navigation:
    name: Navigation | Navigation
    icon: compass
    description: Get there by map, star or instinct. | Arriver à bon port, à la carte, aux étoiles ou au flair.
  perception:
    name: Perception | Perception
    icon: eye-target
    description: Notice it a moment before it matters. | Remarquer le détail juste à temps.
  performance:
    name: Performance | Spectacle
    icon: drama-masks
    description: Hold a room with a song or a story. | Tenir une salle avec une chanson ou une histoire.
  piloting:
    name: Piloting | Pilotage
    icon: jet-fighter
    description: Take off, and above all land. | Décoller et, surtout, atterrir.
  riding:
    name: Riding | Équitation
    icon: horse-head
    description: Stay on, whatever it is. | Rester en selle, quelle que soit la monture.
  sailing:
    name: Sailing | Voile
    icon: sailboat
    description: Bargain with wind and tide. | Composer avec le vent et la marée.
  science:
    name: Science | Sciences
    icon: erlenmeyer
    description: Measure it, name it, then stand well back. | Mesurer, nommer, puis reculer d'un bon pas.
  sneaking:
    name: Sneaking | Furtivité
    icon: footsteps
    description: Get past without a sound. | Passer sans un bruit.
  stealth:
    name: Stealth | Discrétion
    icon: hidden
    description: Be where nobody is looking. | Être là où personne ne regarde.
  streetwise:
    name: Streetwise | Débrouille
    icon: modern-city
    description: You know someone who knows someone. | Vous connaissez quelqu'un qui connaît quelqu'un.
  survival:
    name: Survival | Survie
    icon: campfire
    description: Find water, shelter and the safe way across. | Trouver de l'eau, un abri et le bon passage.
  tracking:
    name: Tracking | Pistage
    icon: boot-prints
    description: Read who passed, when, and in what hurry. | Lire qui est passé, quand, et à quelle allure.
