folder: Fantasy
entries:
  goblin:
    name: Gobelin
    description: Haut comme trois pommes, tout en oreilles et en rancune.
    tactics: Arrive par trois, et par-derrière. Le dernier debout propose de changer de camp.
  orc-raider:
    name: Pillard orque
    description: Il porte un trophée de chaque village du fleuve.
    tactics: Choisit le plus costaud et le défie. Respecte le duel, et tient parole s'il le perd.
  ogre:
    name: Ogre
    description: Deux fois votre taille, et il a sauté le déjeuner.
    tactics: Frappe le dernier qui a parlé. Un repas, un compliment ou une devinette fait gagner un round entier.
  lich:
    name: Liche
    description: Une voix sèche sous une couronne devenue trop grande.
    tactics: >-
      Discourt pendant que ses serviteurs se battent, puis vise le soigneur. S'affole si l'on approche de l'urne qui
      garde sa vie.
  giant-rat:
    name: Rat géant
    description: La taille d'un chien, la fidélité en moins.
    tactics: Comptez-en deux par personnage. Ils visent celui qui porte les vivres et fuient le feu.
  skeleton:
    name: Squelette
    description: Toujours à son poste, bien après la chute du rempart.
    tactics: Suit son dernier ordre à la lettre. Qui devine cet ordre peut le contourner sans combattre.
  wolf:
    name: Loup
    description: Celui que vous voyez n'est là que pour faire diversion.
    tactics: A l'avantage contre toute proie isolée. La meute s'en va dès que deux loups sont blessés.
  highway-robber:
    name: Bandit de grand chemin
    description: Fort courtois, tant que les bourses défilent.
    tactics: Prétend avoir dix amis dans les arbres, et n'en a qu'un. Détale une fois son armure dépensée.
  barrow-wraith:
    name: Spectre des tertres
    description: Le givre gagne le sol devant lui.
    tactics: Traverse les murs pour atteindre qui a pris son trésor. Qu'on le lui rende, et il se rendort.
  black-knight:
    name: Chevalier noir
    description: Pas de blason, pas de nom, pas de passage.
    tactics: Tient un pont ou un escalier, où l'on ne l'atteint qu'à deux. Ne frappe jamais un adversaire à terre.
  stone-golem:
    name: Golem de pierre
    description: Vous l'aviez pris pour un pilier.
    tactics: >-
      Avance tout droit, à travers tout. Pour effacer le mot gravé sur son front, il faut grimper et réussir un test
      avec désavantage.
  dragon:
    name: Dragon
    description: Il connaît chaque pièce par son nom, et il en manque une.
    tactics: >-
      Inspire pendant un round, puis brûle tout ce qui est à découvert en une attaque de zone. Négocie à mi-santé.
