entries:
  mule-cart:
    name: Mule Cart
    icon: old-wagon
    size: small
    level: unskilled
    gear: [sturdy-mule]
    description: Room for four, or for two hidden under the turnips.
  war-wagon:
    name: War Wagon
    icon: chariot
    size: small
    level: beginner
    gear: [ballista, reinforced-hull]
    description: A small fort that can run away.
  galleon:
    name: Galleon
    icon: galleon
    size: large
    level: intermediate
    durable: 1
    gear: [broadside, racing-sails, reinforced-hull]
    description: Three masts, ninety hands and a flag for every occasion.
  airship:
    name: Airship
    icon: zeppelin
    size: large
    level: beginner
    gear: [ballista, racing-sails]
    description: Stately, silent, and strict about smoking.
  motorcycle:
    name: Motorcycle
    icon: full-motorcycle-helmet
    size: small
    hull: 3
    level: beginner
    gear: [tuned-engine]
    description: Fits through gaps that the pursuit does not.
  getaway-car:
    name: Getaway Car
    icon: city-car
    size: small
    level: intermediate
    gear: [tuned-engine, ram]
    description: Gray, forgettable and very, very fast.
  armored-truck:
    name: Armored Truck
    icon: apc
    size: large
    level: beginner
    durable: 1
    gear: [mounted-gun, ram, heavy-plating]
    description: A safe with wheels and a bad temper.
  helicopter:
    name: Helicopter
    icon: helicopter
    size: small
    level: intermediate
    gear: [mounted-gun, tuned-engine]
    description: It drops you anywhere, and never quietly.
  starfighter:
    name: Starfighter
    icon: starfighter
    size: small
    level: advanced
    gear: [laser-cannons, tuned-engine, deflector-screen]
    description: An engine, two guns and, as an afterthought, a seat.
  tramp-freighter:
    name: Tramp Freighter
    icon: spaceship
    size: large
    level: beginner
    gear: [laser-cannons, reinforced-hull, deflector-screen]
    description: Home, livelihood, and eleven payments overdue.
  starship:
    name: Starship
    icon: interceptor-ship
    size: large
    hull: 16
    level: advanced
    durable: 2
    gear: [disruptor-battery, navigation-core, heavy-plating, deflector-screen]
    description: When it enters orbit, the tides change and so does the government.
