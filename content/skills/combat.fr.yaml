folder: Compétences de combat
entries:
  archery:
    name: Tir à l'arc
    description: Un souffle, une flèche, et la cible au loin.
  axes:
    name: Haches
    description: Fendre un bouclier ou une porte, et trancher le débat.
  bows:
    name: Arcs
    description: Tout ce qui a une corde, arbalètes comprises.
  fighting:
    name: Bagarre
    description: Les poings, le couteau et la première chaise venue.
  gunnery:
    name: Artillerie
    description: Les armes trop grosses pour être portées.
  magic:
    name: Magie
    description: >-
      Dites ce que fait le sort, le MJ dit s'il est difficile. Un sort qui ne blesse personne est un simple test.
  shooting:
    name: Tir
    description: Pistolets, fusils et tout ce qui leur succédera.
  swords:
    name: Épées
    description: De taille et d'estoc, avec panache.
  throwing:
    name: Lancer
    description: Tout ce qui se soulève peut se lancer.
