folder: "Créatures : majeures"
entries:
  cracked-ribs:
    name: Côtes fêlées
    flavor: Ça ne fait mal que quand vous respirez.
    effect: Vous ne pouvez ni crier, ni retenir votre souffle.
  wrenched-shoulder:
    name: Épaule démise
    flavor: Quelque chose est sorti avec un claquement, et n'est pas revenu.
    effect: Vous ne levez plus ce bras au-dessus de la tête.
  splitting-headache:
    name: Crâne en feu
    flavor: Chaque pensée doit se frayer un chemin dans la douleur.
    effect: La lumière vive et le bruit vous font grimacer.
  turned-ankle:
    name: Cheville tordue
    flavor: Le sol n'était plus là où vous l'aviez laissé.
    effect: Les tests pour courir, grimper ou sauter se font avec désavantage.
  broken-fingers:
    name: Doigts cassés
    flavor: Deux d'entre eux indiquent une direction inédite.
    effect: Pour les boutons et les nœuds, il vous faut de l'aide.
  laid-open:
    name: Garde percée
    flavor: Il y a un trou dans votre garde, et tout le monde l'a vu.
    effect: Si vous n'aviez pas d'armure, la première attaque contre vous de chaque combat a l'avantage.
  swollen-eye:
    name: Œil au beurre noir
    flavor: La moitié du monde est fermée pour travaux.
    effect: Tout le monde voit que vous sortez d'une bagarre.
  muffled-world:
    name: Monde en sourdine
    flavor: Les lèvres bougent. Vous n'entendez qu'un long sifflement.
    effect: Vous n'entendez que les cris. Les tests pour repérer un danger se font avec désavantage.
  red-trail:
    name: Piste rouge
    flavor: Ce n'est pas profond, mais ça ne se referme pas.
    effect: N'importe qui vous suit sans test. Vos tests pour vous cacher se font avec désavantage.
  flinch:
    name: Le sursaut
    flavor: Votre corps se souvient de ce coup et n'en veut pas d'autre.
    effect: Votre premier test de chaque combat se fait avec désavantage.
  jarred-jaw:
    name: Mâchoire de travers
    flavor: Vos dents ne se retrouvent plus à l'endroit habituel.
    effect: Vous parlez par trois mots à la fois. Les tests pour convaincre ou commander se font avec désavantage.
  it-took-the-blow:
    name: L'objet a tout pris
    flavor: Le craquement vous soulage, jusqu'à ce que vous voyiez d'où il vient.
    effect: Marquez comme cassé un de vos équipements, au choix du MJ. Il refonctionne quand cette carte s'en va.
  short-of-breath:
    name: Souffle court
    flavor: Votre poitrine siffle, ce qu'elle ne faisait pas ce matin.
    effect: À votre tour, vous pouvez bouger ou agir, mais pas les deux.
