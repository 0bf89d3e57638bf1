entries:
  riveter:
    name: Riveter
    icon: spider-bot
    health: 1
    level: beginner
    gear: [rivet-gun]
    description: A repair drone the size of a dog, itself much repaired.
    tactics: >-
      They all fire at once, at whoever wears the most metal. They leave the hold only if called, and drop
      everything for a good piece of plate.
  cashier:
    name: The Cashier
    icon: vintage-robot
    linked: true
    health: 3
    level: beginner
    gear: [payroll-crystal, gold-bar, stim-patch, deflector]
    quantities: { gold-bar: 6, stim-patch: 3 }
    description: The top half of a robot, bolted behind a grille, in a green eyeshade.
    tactics: >-
      Never attacks, and never lies. It would dearly love to pay somebody, if only they had the right form.
  night-shift:
    name: The Night Shift
    icon: space-suit
    health: 12
    level: intermediate
    attacks: 3
    durable: 1
    gear: [chiefs-torch, lead-lining]
    abilities: [safety-briefing, lock-out, vent-the-core]
    description: A reactor suit, patched all over, with BRANDT on the chest and its gold visor down.
    tactics: >-
      Spreads its attacks over whoever is nearest the core, and apologizes for each. It never strikes the fallen, or
      Wren, and its cable keeps it in the reactor room.
