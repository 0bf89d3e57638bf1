folder: For vehicles | Pour véhicules
entries:
  sturdy-mule:
    name: Sturdy Mule | Mule robuste
    icon: donkey
    edge: 1
    links: [driving, animal-handling]
    when: on bad roads | sur les mauvais chemins
    description: She knows the way, and has views on it. | Elle connaît le chemin, et elle a son avis dessus.
  ballista:
    name: Ballista | Baliste
    icon: ballista
    weapon: true
    edge: 1
    links: [gunnery, bows]
    description: A crossbow that got above itself. | Une arbalète qui a pris la grosse tête.
  broadside:
    name: Broadside | Bordée
    icon: pirate-cannon
    weapon: true
    edge: 2
    vicious: 1
    links: [gunnery]
    description: Twelve guns, one opinion. | Douze canons, un seul avis.
  racing-sails:
    name: Racing Sails | Voilure de course
    icon: sail
    edge: 1
    links: [sailing]
    description: More canvas than sense. | Plus de toile que de bon sens.
  tuned-engine:
    name: Tuned Engine | Moteur gonflé
    icon: turbine
    edge: 1
    links: [driving, piloting]
    description: The warranty was the first thing to go. | La garantie a sauté en premier.
  ram:
    name: Ram | Éperon
    icon: siege-ram
    weapon: true
    vicious: 1
    description: For when going around would take too long. | Pour quand faire le tour prendrait trop de temps.
  mounted-gun:
    name: Mounted Gun | Mitrailleuse de bord
    icon: machine-gun
    weapon: true
    edge: 1
    links: [gunnery, shooting]
    description: Bolted down, for everyone's sake. | Boulonnée, dans l'intérêt général.
  laser-cannons:
    name: Laser Cannons | Canons laser
    icon: laser-turret
    weapon: true
    edge: 1
    links: [gunnery, shooting]
    description: Silent in space. The crew make the noises. | Muets dans le vide. L'équipage fait les bruitages.
  disruptor-battery:
    name: Disruptor Battery | Batterie de disrupteurs
    icon: ion-cannon-blast
    weapon: true
    edge: 2
    disruptor: true
    links: [gunnery]
    description: Every light aboard dims when it fires. | Toutes les lumières du bord baissent quand elle tire.
  navigation-core:
    name: Navigation Core | Calculateur de route
    icon: processor
    edge: 2
    links: [navigation]
    description: It has never been lost, only early. | Il ne s'est jamais perdu, il a parfois exploré.
  reinforced-hull:
    name: Reinforced Hull | Coque renforcée
    icon: metal-plate
    armor: 1
    description: Basic armor, in oak or steel. | Armure basique, de chêne ou d'acier.
  heavy-plating:
    name: Heavy Plating | Blindage lourd
    icon: layered-armor
    armor: 2
    description: Advanced armor. Hits sound like distant bells. | Armure avancée. Les impacts sonnent comme des cloches lointaines.
  deflector-screen:
    name: Deflector Screen | Écran déflecteur
    icon: bubble-field
    shield: true
    description: Stops one hit, then keeps the engineer busy. | Arrête un coup, puis occupe le mécanicien.
