entries:
  goblin-hauler:
    name: Goblin Hauler
    icon: goblin-head
    health: 2
    level: unskilled
    gear: [club]
    description: Muddy to the ears, with rope burns on both hands.
    tactics: Swings at the nearest character, never the same one as its mate. Gives up when the foreman falls.
  goblin-foreman:
    name: Skarn the Foreman
    icon: goblin
    health: 3
    level: beginner
    gear: [spear, leather-armor]
    description: A goblin in a fine leather coat, cut for someone taller.
    tactics: Spends her armor on the first hit, loudly. At 1 health she offers all she knows in return for her coat.
  mill-eel:
    name: Millrace Eel
    icon: eel
    health: 1
    level: beginner
    gear: [bite]
    description: As long as a rowing boat, and brought in by the flood.
    tactics: Bites whoever stands in the water, troll included. It cannot reach the stairs.
  mother-silt:
    name: Mother Silt
    icon: troll
    health: 4
    level: intermediate
    scaling: 1
    durable: 1
    gear: [spiked-beam, thick-hide]
    description: A river troll with weed in her hair and moss stuffed in her ears.
    tactics: Swats whoever is loudest. She only wants her baby to sleep, and stops for anyone who can arrange it.
