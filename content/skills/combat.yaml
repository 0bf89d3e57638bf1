folder: Combat skills | Compétences de combat
entries:
  archery:
    name: Archery | Tir à l'arc
    icon: archer
    combat: true
    description: One breath, one arrow, a long way off. | Un souffle, une flèche, et la cible au loin.
  axes:
    name: Axes | Haches
    icon: battle-axe
    combat: true
    description: Split a shield, a door or an argument. | Fendre un bouclier ou une porte, et trancher le débat.
  bows:
    name: Bows | Arcs
    icon: bow-arrow
    combat: true
    description: Anything with a string, crossbows included. | Tout ce qui a une corde, arbalètes comprises.
  fighting:
    name: Fighting | Bagarre
    icon: punch
    combat: true
    description: Fists, knives and the nearest chair. | Les poings, le couteau et la première chaise venue.
  gunnery:
    name: Gunnery | Artillerie
    icon: cannon-shot
    combat: true
    description: Weapons too big to carry. | Les armes trop grosses pour être portées.
  magic:
    name: Magic | Magie
    icon: magic-swirl
    combat: true
    description:
      en: Say what the spell does, and the GM says how hard it is. A spell that harms nobody is a plain test.
      fr: Dites ce que fait le sort, le MJ dit s'il est difficile. Un sort qui ne blesse personne est un simple test.
  shooting:
    name: Shooting | Tir
    icon: crosshair
    combat: true
    description: Pistols, rifles and whatever comes after them. | Pistolets, fusils et tout ce qui leur succédera.
  swords:
    name: Swords | Épées
    icon: crossed-swords
    combat: true
    description: Cut, thrust, parry, and look good doing it. | De taille et d'estoc, avec panache.
  throwing:
    name: Throwing | Lancer
    icon: thrown-knife
    combat: true
    description: If you can lift it, you can send it. | Tout ce qui se soulève peut se lancer.
