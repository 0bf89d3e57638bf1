folder: "Véhicules : mineures"
entries:
  hard-lurch:
    name: Embardée
    flavor: Le plancher se prend un instant pour un mur.
    effect: Le prochain test de ce véhicule se fait avec désavantage.
  cargo-adrift:
    name: Cargaison en balade
    flavor: Tout ce qui était arrimé a changé d'avis.
    effect: Quelqu'un à bord consacre sa prochaine action au chargement, sinon une partie en est perdue.
  flank-exposed:
    name: Flanc offert
    flavor: Vous pivotez et leur présentez votre côté le plus tendre.
    effect: La prochaine attaque contre ce véhicule se fait avec avantage.
  stutter:
    name: Raté
    flavor: Un hoquet, un silence affreux, puis ça repart.
    effect: Le véhicule ne peut ni se rapprocher ni s'éloigner avant la fin de son prochain tour.
  thrown-from-the-post:
    name: Poste abandonné
    flavor: Le siège est toujours là. Son occupant, non.
    effect: Le MJ désigne un membre d'équipage, qui passe sa prochaine action à regagner son poste.
  ruined-paintwork:
    name: Peinture fichue
    flavor: Un long crissement sur le flanc, et la moitié du nom a disparu.
    effect: Rien de grave. Dites ce qu'on lit désormais sur la coque.
  shaken-sights:
    name: Visée déréglée
    flavor: Tout part un peu trop à gauche.
    effect: Pas le temps de refaire le réglage en plein combat.
  fouled-view:
    name: Vue bouchée
    flavor: La route à suivre devient affaire d'opinion.
    effect: Il faut se pencher dehors pour lire un panneau.
  flapping-panel:
    name: Panneau battant
    flavor: Il claque, il claque, et ne tient plus que par un coin.
    effect: Tout le monde entend le véhicule arriver.
