entries:
  goblin-hauler:
    name: Haleur gobelin
    description: Crotté jusqu'aux oreilles, les mains brûlées par la corde.
    tactics: >-
      Frappe le personnage le plus proche, jamais le même que son compère. Se rend quand la contremaîtresse tombe.
  goblin-foreman:
    name: Skarn la contremaîtresse
    description: Une gobeline en beau manteau de cuir, taillé pour plus grand qu'elle.
    tactics: >-
      Dépense son armure au premier coup, à grands cris. À 1 de santé, elle dit tout ce qu'elle sait pour garder son
      manteau.
  mill-eel:
    name: Anguille du bief
    description: Longue comme une barque, et amenée par la crue.
    tactics: Mord quiconque a les pieds dans l'eau, troll comprise. Ne peut pas atteindre l'escalier.
  mother-silt:
    name: Mère Limon
    description: Une troll des rivières, des algues dans les cheveux et de la mousse plein les oreilles.
    tactics: >-
      Frappe le plus bruyant. Elle veut seulement que son petit dorme, et s'arrête pour quiconque peut y parvenir.
