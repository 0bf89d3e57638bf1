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
