folder: "Créatures : mineures"
entries:
  empty-handed:
    name: Mains vides
    flavor: Vos doigts s'ouvrent tout seuls, et quelque chose roule au loin.
    effect: Lâchez un objet tenu. Le ramasser coûte votre prochaine action, ou celle d'un allié.
  flat-on-your-back:
    name: Les quatre fers en l'air
    flavor: Vous profitez d'une belle vue sur ce qu'il y a là-haut.
    effect: La prochaine attaque contre vous se fait avec avantage.
  seeing-stars:
    name: Trente-six chandelles
    flavor: L'espace d'un instant, tout le monde est en double.
    effect: Votre prochain test se fait avec désavantage.
  driven-back:
    name: Trois pas en arrière
    flavor: Vos talons cherchent une prise et n'en trouvent pas.
    effect: Votre adversaire vous déplace de quelques pas, où il veut, sauf dans une chute mortelle.
  bitten-tongue:
    name: Langue mordue
    flavor: Vous aviez un bon mot, il a maintenant un goût de fer.
    effect: Vous ne pouvez plus parler jusqu'à la fin de votre prochain tour.
  spilled-pockets:
    name: Poches retournées
    flavor: Une couture lâche, et toute votre vie se répand par terre.
    effect: Le MJ choisit une de vos petites affaires. Elle atterrit aux pieds d'un ennemi.
  cry-of-pain:
    name: Cri de douleur
    flavor: Il vous faut une seconde pour reconnaître votre propre voix.
    effect: Tout le voisinage sait où vous êtes. Impossible de vous cacher avant la fin de votre prochain tour.
  a-beat-behind:
    name: Un temps de retard
    flavor: Le combat continue sans vous, le temps de retrouver de l'air.
    effect: Au prochain round, vous agissez après tous les autres.
  snagged:
    name: Accroc
    flavor: Une partie de vous s'en va, l'autre reste accrochée.
    effect: Vous ne quittez pas cet endroit tant qu'une action, la vôtre ou celle d'un allié, ne vous a pas dégagé.
  seeing-red:
    name: Coup de sang
    flavor: Cette fois, c'est personnel.
    effect: Votre prochaine attaque doit viser l'auteur du coup. Elle se fait avec avantage.
  a-scar-to-show:
    name: Belle balafre
    flavor: Un doigt plus à gauche, et il n'y aurait rien à raconter.
    effect: Rien de grave pour l'instant. Dites où est la marque, vous la garderez toujours.
  dead-arm:
    name: Bras engourdi
    flavor: Des fourmis, de l'épaule jusqu'au bout des doigts.
    effect: Cette main ne sent plus ni le chaud ni le froid.
  grit-in-the-eyes:
    name: Poussière dans les yeux
    flavor: Vous distinguez encore l'ennemi, mais plus les détails.
    effect: Quelqu'un d'autre devra lire pour vous.
  slipped-strap:
    name: Sangle défaite
    flavor: Ce qui devait vous couvrir le cœur vous couvre le coude.
    effect: Pas le temps de la rattacher en plein combat.
