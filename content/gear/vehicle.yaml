folder: For vehicles
entries:
  sturdy-mule:
    name: Sturdy Mule
    icon: donkey
    edge: 1
    links: [driving, animal-handling]
    when: on bad roads
    description: She knows the way, and has views on it.
  ballista:
    name: Ballista
    icon: ballista
    weapon: true
    edge: 1
    links: [gunnery, bows]
    description: A crossbow that got above itself.
  broadside:
    name: Broadside
    icon: pirate-cannon
    weapon: true
    edge: 2
    vicious: 1
    links: [gunnery]
    description: Twelve guns, one opinion.
  racing-sails:
    name: Racing Sails
    icon: sail
    edge: 1
    links: [sailing]
    description: More canvas than sense.
  tuned-engine:
    name: Tuned Engine
    icon: turbine
    edge: 1
    links: [driving, piloting]
    description: The warranty was the first thing to go.
  ram:
    name: Ram
    icon: siege-ram
    weapon: true
    vicious: 1
    description: For when going around would take too long.
  mounted-gun:
    name: Mounted Gun
    icon: machine-gun
    weapon: true
    edge: 1
    links: [gunnery, shooting]
    description: Bolted down, for everyone's sake.
  laser-cannons:
    name: Laser Cannons
    icon: laser-turret
    weapon: true
    edge: 1
    links: [gunnery, shooting]
    description: Silent in space. The crew make the noises.
  disruptor-battery:
    name: Disruptor Battery
    icon: ion-cannon-blast
    weapon: true
    edge: 2
    disruptor: true
    links: [gunnery]
    description: Every light aboard dims when it fires.
  navigation-core:
    name: Navigation Core
    icon: processor
    edge: 2
    links: [navigation]
    description: It has never been lost, only early.
  reinforced-hull:
    name: Reinforced Hull
    icon: metal-plate
    armor: 1
    description: Basic armor, in oak or steel.
  heavy-plating:
    name: Heavy Plating
    icon: layered-armor
    armor: 2
    description: Advanced armor. Hits sound like distant bells.
  deflector-screen:
    name: Deflector Screen
    icon: bubble-field
    shield: true
    description: Stops one hit, then keeps the engineer busy.
