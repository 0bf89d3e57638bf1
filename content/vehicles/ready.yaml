entries:
  mule-cart:
    name: Mule Cart | Charrette à mule
    icon: old-wagon
    size: small
    level: unskilled
    gear: [sturdy-mule]
    description: Room for four, or for two hidden under the turnips. | Quatre places, ou deux cachées sous les navets.
  war-wagon:
    name: War Wagon | Chariot de guerre
    icon: chariot
    size: small
    level: beginner
    gear: [ballista, reinforced-hull]
    description: A small fort that can run away. | Un petit fort capable de s'enfuir.
  galleon:
    name: Galleon | Galion
    icon: galleon
    size: large
    level: intermediate
    durable: 1
    gear: [broadside, racing-sails, reinforced-hull]
    description: Three masts, ninety hands and a flag for every occasion. | Trois mâts, quatre-vingt-dix matelots et un pavillon pour chaque occasion.
  airship:
    name: Airship | Dirigeable
    icon: zeppelin
    size: large
    level: beginner
    gear: [ballista, racing-sails]
    description: Stately, silent, and strict about smoking. | Majestueux, silencieux et strictement non-fumeurs.
  motorcycle:
    name: Motorcycle | Moto
    icon: full-motorcycle-helmet
    size: small
    hull: 3
    level: beginner
    gear: [tuned-engine]
    description: Fits through gaps that the pursuit does not. | Elle passe là où les poursuivants ne passent pas.
  getaway-car:
    name: Getaway Car | Voiture de cavale
    icon: city-car
    size: small
    level: intermediate
    gear: [tuned-engine, ram]
    description: Gray, forgettable and very, very fast. | Grise, quelconque et très, très rapide.
  armored-truck:
    name: Armored Truck | Fourgon blindé
    icon: apc
    size: large
    level: beginner
    durable: 1
    gear: [mounted-gun, ram, heavy-plating]
    description: A safe with wheels and a bad temper. | Un coffre-fort sur roues, et qui a mauvais caractère.
  helicopter:
    name: Helicopter | Hélicoptère
    icon: helicopter
    size: small
    level: intermediate
    gear: [mounted-gun, tuned-engine]
    description: It drops you anywhere, and never quietly. | Il vous dépose partout, mais jamais discrètement.
  starfighter:
    name: Starfighter | Chasseur stellaire
    icon: starfighter
    size: small
    level: advanced
    gear: [laser-cannons, tuned-engine, deflector-screen]
    description: An engine, two guns and, as an afterthought, a seat. | Un moteur, deux canons et, ajouté après coup, un siège.
  tramp-freighter:
    name: Tramp Freighter | Cargo de fortune
    icon: spaceship
    size: large
    level: beginner
    gear: [laser-cannons, reinforced-hull, deflector-screen]
    description: Home, livelihood, and eleven payments overdue. | Un foyer, un gagne-pain et onze traites en retard.
  starship:
    name: Starship | Croiseur stellaire
    icon: interceptor-ship
    size: large
    hull: 16
    level: advanced
    durable: 2
    gear: [disruptor-battery, navigation-core, heavy-plating, deflector-screen]
    description: When it enters orbit, the tides change and so does the government. | Quand il se met en orbite, les marées changent, et le gouvernement aussi.
