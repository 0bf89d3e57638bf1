entries:
  goblin-hauler:
    name: Goblin Hauler | Haleur gobelin
    icon: goblin-head
    health: 2
    level: unskilled
    gear: [club]
    description: Muddy to the ears, with rope burns on both hands. | Crotté jusqu'aux oreilles, les mains brûlées par la corde.
    tactics:
      en: Swings at the nearest character, never the same one as its mate. Gives up when the foreman falls.
      fr: Frappe le personnage le plus proche, jamais le même que son compère. Se rend quand la contremaîtresse tombe.
  goblin-foreman:
    name: Skarn the Foreman | Skarn la contremaîtresse
    icon: goblin
    health: 3
    level: beginner
    gear: [spear, leather-armor]
    description: A goblin in a fine leather coat, cut for someone taller. | Une gobeline en beau manteau de cuir, taillé pour plus grand qu'elle.
    tactics:
      en: Spends her armor on the first hit, loudly. At 1 health she offers all she knows in return for her coat.
      fr: Dépense son armure au premier coup, à grands cris. À 1 de santé, elle dit tout ce qu'elle sait pour garder son manteau.
  mill-eel:
    name: Millrace Eel | Anguille du bief
    icon: eel
    health: 1
    level: beginner
    gear: [bite]
    description: As long as a rowing boat, and brought in by the flood. | Longue comme une barque, et amenée par la crue.
    tactics:
      en: Bites whoever stands in the water, troll included. It cannot reach the stairs.
      fr: Mord quiconque a les pieds dans l'eau, troll comprise. Ne peut pas atteindre l'escalier.
  mother-silt:
    name: Mother Silt | Mère Limon
    icon: troll
    health: 4
    level: intermediate
    scaling: 1
    durable: 1
    gear: [spiked-beam, thick-hide]
    description: A river troll with weed in her hair and moss stuffed in her ears. | Une troll des rivières, des algues dans les cheveux et de la mousse plein les oreilles.
    tactics:
      en: Swats whoever is loudest. She only wants her baby to sleep, and stops for anyone who can arrange it.
      fr: Frappe le plus bruyant. Elle veut seulement que son petit dorme, et s'arrête pour quiconque peut y parvenir.
