folder: "Creatures: Major | Créatures : majeures"
entries:
  cracked-ribs:
    name: Cracked Ribs | Côtes fêlées
    icon: ribcage
    flavor: It only hurts when you breathe. | Ça ne fait mal que quand vous respirez.
    effect: One Edge die fewer on all tests. | Un dé d'Atout de moins à tous les tests.
    hinders: edge
  wrenched-shoulder:
    name: Wrenched Shoulder | Épaule démise
    icon: arm-sling
    flavor: Something went out with a pop, and has not come back. | Quelque chose est sorti avec un claquement, et n'est pas revenu.
    effect: One Check die fewer on attacks. | Un dé de Test de moins aux attaques.
    hinders: check
    covers: attacks
  splitting-headache:
    name: Splitting Headache | Crâne en feu
    icon: brain-freeze
    flavor: Every thought has to squeeze past the pain. | Chaque pensée doit se frayer un chemin dans la douleur.
    effect: One Check die fewer on tests other than attacks. | Un dé de Test de moins aux tests autres que les attaques.
    hinders: check
    covers: others
  turned-ankle:
    name: Turned Ankle | Cheville tordue
    icon: tripwire
    flavor: The ground was not where you left it. | Le sol n'était plus là où vous l'aviez laissé.
    effect: Tests to run, climb or jump are at disadvantage. | Les tests pour courir, grimper ou sauter se font avec désavantage.
  broken-fingers:
    name: Broken Fingers | Doigts cassés
    icon: hand-bandage
    flavor: Two of them point somewhere new. | Deux d'entre eux indiquent une direction inédite.
    effect:
      en: One Edge die fewer on tests other than attacks. Buttons and knots need a friend.
      fr: Un dé d'Atout de moins aux tests autres que les attaques. Pour les boutons et les nœuds, il vous faut de l'aide.
    hinders: edge
    covers: others
  laid-open:
    name: Laid Open | Garde percée
    icon: broken-shield
    flavor: There is a gap in your guard, and everyone has seen it. | Il y a un trou dans votre garde, et tout le monde l'a vu.
    effect:
      en: One armor point fewer. If you had none, the first attack against you in each fight has advantage.
      fr: Un point d'armure de moins. Si vous n'en aviez pas, la première attaque contre vous de chaque combat a l'avantage.
    hinders: armor
  swollen-eye:
    name: Swollen Eye | Œil au beurre noir
    icon: one-eyed
    flavor: Half the world has closed for repairs. | La moitié du monde est fermée pour travaux.
    effect: One Edge die fewer on attacks. | Un dé d'Atout de moins aux attaques.
    hinders: edge
    covers: attacks
  muffled-world:
    name: Muffled World | Monde en sourdine
    icon: hearing-disabled
    flavor: Mouths move. All you get is one long, thin whine. | Les lèvres bougent. Vous n'entendez qu'un long sifflement.
    effect:
      en: You hear nothing softer than a shout. Tests to notice danger are at disadvantage.
      fr: Vous n'entendez que les cris. Les tests pour repérer un danger se font avec désavantage.
  red-trail:
    name: Red Trail | Piste rouge
    icon: bleeding-wound
    flavor: It is not deep, but it will not close. | Ce n'est pas profond, mais ça ne se referme pas.
    effect:
      en: Anyone can follow you without a test. Your tests to hide are at disadvantage.
      fr: N'importe qui vous suit sans test. Vos tests pour vous cacher se font avec désavantage.
  flinch:
    name: The Flinch | Le sursaut
    icon: worried-eyes
    flavor: Your body remembers that blow, and wants no second one. | Votre corps se souvient de ce coup et n'en veut pas d'autre.
    effect: Your first test in each fight is at disadvantage. | Votre premier test de chaque combat se fait avec désavantage.
  jarred-jaw:
    name: Jarred Jaw | Mâchoire de travers
    icon: jawbone
    flavor: Your teeth no longer meet where they used to. | Vos dents ne se retrouvent plus à l'endroit habituel.
    effect:
      en: You speak three words at a time. Tests to persuade or command are at disadvantage.
      fr: Vous parlez par trois mots à la fois. Les tests pour convaincre ou commander se font avec désavantage.
  it-took-the-blow:
    name: It Took the Blow | L'objet a tout pris
    icon: shattered-sword
    flavor: You are glad of the crunch, until you see what made it. | Le craquement vous soulage, jusqu'à ce que vous voyiez d'où il vient.
    effect:
      en: Mark one piece of your gear as broken, the GM's choice. It works again when this card goes.
      fr: Marquez comme cassé un de vos équipements, au choix du MJ. Il refonctionne quand cette carte s'en va.
  short-of-breath:
    name: Short of Breath | Souffle court
    icon: lungs
    flavor: There is a whistle in your chest that was not there this morning. | Votre poitrine siffle, ce qu'elle ne faisait pas ce matin.
    effect: On your turn you may move or act, but not both. | À votre tour, vous pouvez bouger ou agir, mais pas les deux.
