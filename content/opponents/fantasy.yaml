folder: Fantasy
entries:
  goblin:
    name: Goblin
    icon: goblin-head
    health: 2
    level: beginner
    skills: { stealth: 2 }
    gear: [knife]
    description: Knee-high, all ears and grudges.
    tactics: Comes in threes, from behind. The last one standing offers to change sides.
  orc-raider:
    name: Orc Raider
    icon: orc-head
    health: 5
    level: intermediate
    gear: [greataxe, leather-armor, wooden-shield]
    description: Wears a trophy from every village on the river.
    tactics: Picks the biggest fighter and calls them out. Honors a duel, and the terms of one lost.
  ogre:
    name: Ogre
    icon: ogre
    health: 9
    level: beginner
    durable: 1
    gear: [crushing-limbs]
    abilities: [hurl]
    description: Twice your height, and it has missed lunch.
    tactics: Hits whoever spoke last. Food, flattery or a riddle buys a whole round.
  lich:
    name: Lich
    icon: crowned-skull
    health: 12
    level: advanced
    attacks: 3
    scaling: 1
    durable: 1
    skills: { lore: 3 }
    gear: [staff-of-unmaking]
    abilities: [drain-life, dreadful-presence]
    description: A dry voice under a crown too large for it.
    tactics: >-
      Talks while its servants fight, then strikes the healer. It panics if anyone nears the urn that holds its life.
  giant-rat:
    name: Giant Rat
    icon: rat
    health: 1
    level: unskilled
    gear: [bite]
    description: The size of a dog, with none of the loyalty.
    tactics: Use two per character. They go for whoever carries the food, and scatter from fire.
  skeleton:
    name: Skeleton
    icon: raise-skeleton
    health: 2
    level: unskilled
    gear: [sword, wooden-shield]
    description: Still at its post, long after the wall fell.
    tactics: Follows its last order to the letter. Anyone who works out the order can walk around it.
  wolf:
    name: Wolf
    icon: wolf-head
    health: 3
    level: intermediate
    skills: { tracking: 3 }
    gear: [bite]
    description: The one that you can see is the distraction.
    tactics: Has advantage on anyone who stands alone. The pack leaves once two of them are hurt.
  highway-robber:
    name: Highway Robber
    icon: bandit
    health: 4
    level: beginner
    skills: { intimidation: 2 }
    gear: [shortbow, knife, leather-armor]
    description: Polite, so long as the purses keep coming.
    tactics: Claims to have ten friends in the trees, and has one. Runs when the armor is spent.
  barrow-wraith:
    name: Barrow Wraith
    icon: spectre
    health: 6
    level: advanced
    gear: [withering-touch]
    description: Frost spreads across the floor ahead of it.
    tactics: Passes through walls to reach whoever took its treasure. Give the thing back, and it sleeps.
  black-knight:
    name: Black Knight
    icon: black-knight-helm
    health: 8
    level: advanced
    attacks: 2
    gear: [runeblade, plate-armor, wooden-shield]
    abilities: [hold-the-line]
    description: No crest, no name, no way past.
    tactics: Holds a bridge or a stair, so that only two can reach him. Never strikes the fallen.
  stone-golem:
    name: Stone Golem
    icon: rock-golem
    health: 12
    level: unskilled
    durable: 2
    gear: [crushing-limbs, carapace]
    abilities: [quake]
    description: You took it for a pillar.
    tactics: >-
      Walks in straight lines, through anything. Scratching out the word on its brow takes a climb and a test at
      disadvantage.
  dragon:
    name: Dragon
    icon: spiked-dragon-head
    health: 14
    level: advanced
    attacks: 3
    scaling: 2
    durable: 2
    gear: [fiery-breath, rending-claws, carapace]
    abilities: [inferno, dreadful-presence]
    description: It knows every coin by name, and one is missing.
    tactics: Draws breath for a round, then burns everyone in the open as an area attack. Bargains at half health.
