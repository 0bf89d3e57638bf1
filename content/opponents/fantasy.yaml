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
    gear: [crushing-limbs]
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
  giant-rat:
    name: Giant Rat | Rat géant
    icon: rat
    health: 1
    level: unskilled
    gear: [bite]
    description: The size of a dog, with none of the loyalty. | La taille d'un chien, la fidélité en moins.
    tactics:
      en: Use two per character. They go for whoever carries the food, and scatter from fire.
      fr: Comptez-en deux par personnage. Ils visent celui qui porte les vivres et fuient le feu.
  skeleton:
    name: Skeleton | Squelette
    icon: raise-skeleton
    health: 2
    level: unskilled
    gear: [sword, wooden-shield]
    description: Still at its post, long after the wall fell. | Toujours à son poste, bien après la chute du rempart.
    tactics:
      en: Follows its last order to the letter. Anyone who works out the order can walk around it.
      fr: Suit son dernier ordre à la lettre. Qui devine cet ordre peut le contourner sans combattre.
  wolf:
    name: Wolf | Loup
    icon: wolf-head
    health: 3
    level: intermediate
    skills: { tracking: 3 }
    gear: [bite]
    description: The one that you can see is the distraction. | Celui que vous voyez n'est là que pour faire diversion.
    tactics:
      en: Has advantage on anyone who stands alone. The pack leaves once two of them are hurt.
      fr: A l'avantage contre toute proie isolée. La meute s'en va dès que deux loups sont blessés.
  highway-robber:
    name: Highway Robber | Bandit de grand chemin
    icon: bandit
    health: 4
    level: beginner
    skills: { intimidation: 2 }
    gear: [shortbow, knife, leather-armor]
    description: Polite, so long as the purses keep coming. | Fort courtois, tant que les bourses défilent.
    tactics:
      en: Claims to have ten friends in the trees, and has one. Runs when the armor is spent.
      fr: Prétend avoir dix amis dans les arbres, et n'en a qu'un. Détale une fois son armure dépensée.
  barrow-wraith:
    name: Barrow Wraith | Spectre des tertres
    icon: spectre
    health: 6
    level: advanced
    gear: [withering-touch]
    description: Frost spreads across the floor ahead of it. | Le givre gagne le sol devant lui.
    tactics:
      en: Passes through walls to reach whoever took its treasure. Give the thing back, and it sleeps.
      fr: Traverse les murs pour atteindre qui a pris son trésor. Qu'on le lui rende, et il se rendort.
  black-knight:
    name: Black Knight | Chevalier noir
    icon: black-knight-helm
    health: 8
    level: advanced
    gear: [runeblade, plate-armor, wooden-shield]
    description: No crest, no name, no way past. | Pas de blason, pas de nom, pas de passage.
    tactics:
      en: Holds a bridge or a stair, so that only two can reach him. Never strikes the fallen.
      fr: Tient un pont ou un escalier, où l'on ne l'atteint qu'à deux. Ne frappe jamais un adversaire à terre.
  stone-golem:
    name: Stone Golem | Golem de pierre
    icon: rock-golem
    health: 12
    level: unskilled
    durable: 2
    gear: [crushing-limbs, carapace]
    description: You took it for a pillar. | Vous l'aviez pris pour un pilier.
    tactics:
      en: Walks in straight lines, through anything. Scratching out the word on its brow takes a climb and a test at disadvantage.
      fr: Avance tout droit, à travers tout. Pour effacer le mot gravé sur son front, il faut grimper et réussir un test avec désavantage.
  dragon:
    name: Dragon | Dragon
    icon: spiked-dragon-head
    health: 14
    level: advanced
    scaling: 2
    durable: 2
    gear: [fiery-breath, rending-claws, carapace]
    description: It knows every coin by name, and one is missing. | Il connaît chaque pièce par son nom, et il en manque une.
    tactics:
      en: Draws breath for a round, then burns everyone in the open as an area attack. Bargains at half health.
      fr: Inspire pendant un round, puis brûle tout ce qui est à découvert en une attaque de zone. Négocie à mi-santé.
