folder: Fantasy | Fantasy
entries:
  goblin:
    name: Goblin | Gobelin
    icon: goblin-head
    health: 2
    level: beginner
    skills: { stealth: 2 }
    gear: [knife]
    description: Knee-high, all ears and grudges. | Haut comme trois pommes, tout en oreilles et en rancune.
    tactics:
      en: Comes in threes, from behind. The last one standing offers to change sides.
      fr: Arrive par trois, et par-derrière. Le dernier debout propose de changer de camp.
  orc-raider:
    name: Orc Raider | Pillard orque
    icon: orc-head
    health: 5
    level: intermediate
    gear: [greataxe, leather-armor, wooden-shield]
    description: Wears a trophy from every village on the river. | Il porte un trophée de chaque village du fleuve.
    tactics:
      en: Picks the biggest fighter and calls them out. Honors a duel, and the terms of one lost.
      fr: Choisit le plus costaud et le défie. Respecte le duel, et tient parole s'il le perd.
  ogre:
    name: Ogre | Ogre
    icon: ogre
    health: 9
    level: beginner
    durable: 1
    gear: [club]
    description: Twice your height, and it has missed lunch. | Deux fois votre taille, et il a sauté le déjeuner.
    tactics:
      en: Hits whoever spoke last. Food, flattery or a riddle buys a whole round.
      fr: Frappe le dernier qui a parlé. Un repas, un compliment ou une devinette fait gagner un round entier.
  lich:
    name: Lich | Liche
    icon: crowned-skull
    health: 12
    level: advanced
    scaling: 1
    durable: 1
    skills: { lore: 3 }
    gear: [staff-of-unmaking]
    description: A dry voice under a crown too large for it. | Une voix sèche sous une couronne devenue trop grande.
    tactics:
      en: Talks while its servants fight, then strikes the healer. It panics if anyone nears the urn that holds its life.
      fr: Discourt pendant que ses serviteurs se battent, puis vise le soigneur. S'affole si l'on approche de l'urne qui garde sa vie.
