folder: Pour véhicules
entries:
  sturdy-mule:
    name: Mule robuste
    when: sur les mauvais chemins
    description: Elle connaît le chemin, et elle a son avis dessus.
  ballista:
    name: Baliste
    description: Une arbalète qui a pris la grosse tête.
  broadside:
    name: Bordée
    description: Douze canons, un seul avis.
  racing-sails:
    name: Voilure de course
    description: Plus de toile que de bon sens.
  tuned-engine:
    name: Moteur gonflé
    description: La garantie a sauté en premier.
  ram:
    name: Éperon
    description: Pour quand faire le tour prendrait trop de temps.
  mounted-gun:
    name: Mitrailleuse de bord
    description: Boulonnée, dans l'intérêt général.
  laser-cannons:
    name: Canons laser
    description: Muets dans le vide. L'équipage fait les bruitages.
  disruptor-battery:
    name: Batterie de disrupteurs
    description: Toutes les lumières du bord baissent quand elle tire.
  navigation-core:
    name: Calculateur de route
    description: Il ne s'est jamais perdu, il a parfois exploré.
  reinforced-hull:
    name: Coque renforcée
    description: Armure basique, de chêne ou d'acier.
  heavy-plating:
    name: Blindage lourd
    description: Armure avancée. Les impacts sonnent comme des cloches lointaines.
  deflector-screen:
    name: Écran déflecteur
    description: Arrête un coup, puis occupe le mécanicien.
