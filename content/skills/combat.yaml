folder: Combat skills
entries:
  archery:
    name: Archery
    icon: archer
    combat: true
    description: One breath, one arrow, a long way off.
  axes:
    name: Axes
    icon: battle-axe
    combat: true
    description: Split a shield, a door or an argument.
  bows:
    name: Bows
    icon: bow-arrow
    combat: true
    description: Anything with a string, crossbows included.
  fighting:
    name: Fighting
    icon: punch
    combat: true
    description: Fists, knives and the nearest chair.
  gunnery:
    name: Gunnery
    icon: cannon-shot
    combat: true
    description: Weapons too big to carry.
  magic:
    name: Magic
    icon: magic-swirl
    combat: true
    description: Say what the spell does, and the GM says how hard it is. A spell that harms nobody is a plain test.
  shooting:
    name: Shooting
    icon: crosshair
    combat: true
    description: Pistols, rifles and whatever comes after them.
  swords:
    name: Swords
    icon: crossed-swords
    combat: true
    description: Cut, thrust, parry, and look good doing it.
  throwing:
    name: Throwing
    icon: thrown-knife
    combat: true
    description: If you can lift it, you can send it.
