folder: "Creatures: Minor | Créatures : mineures"
entries:
  empty-handed:
    name: Empty-Handed | Mains vides
    icon: drop-weapon
    flavor: Your fingers open by themselves, and something clatters away. | Vos doigts s'ouvrent tout seuls, et quelque chose roule au loin.
    effect:
      en: Drop one thing that you hold. Picking it up takes your next action, or a friend's.
      fr: Lâchez un objet tenu. Le ramasser coûte votre prochaine action, ou celle d'un allié.
  flat-on-your-back:
    name: Flat on Your Back | Les quatre fers en l'air
    icon: falling
    flavor: You get a fine view of whatever is overhead. | Vous profitez d'une belle vue sur ce qu'il y a là-haut.
    effect: The next attack against you has advantage. | La prochaine attaque contre vous se fait avec avantage.
  seeing-stars:
    name: Seeing Stars | Trente-six chandelles
    icon: knocked-out-stars
    flavor: For a moment there are two of everyone. | L'espace d'un instant, tout le monde est en double.
    effect: Your next test is at disadvantage. | Votre prochain test se fait avec désavantage.
  driven-back:
    name: Driven Back | Trois pas en arrière
    icon: push
    flavor: Your heels scrape for a hold and find none. | Vos talons cherchent une prise et n'en trouvent pas.
    effect:
      en: Your attacker moves you a few steps, wherever they like short of a deadly fall.
      fr: Votre adversaire vous déplace de quelques pas, où il veut, sauf dans une chute mortelle.
  bitten-tongue:
    name: Bitten Tongue | Langue mordue
    icon: tongue
    flavor: You had something clever to say, and now it tastes of iron. | Vous aviez un bon mot, il a maintenant un goût de fer.
    effect: You cannot speak until the end of your next turn. | Vous ne pouvez plus parler jusqu'à la fin de votre prochain tour.
  spilled-pockets:
    name: Spilled Pockets | Poches retournées
    icon: swap-bag
    flavor: A seam gives, and your life is all over the floor. | Une couture lâche, et toute votre vie se répand par terre.
    effect:
      en: The GM picks a small belonging of yours. It lands at a foe's feet.
      fr: Le MJ choisit une de vos petites affaires. Elle atterrit aux pieds d'un ennemi.
  cry-of-pain:
    name: Cry of Pain | Cri de douleur
    icon: shouting
    flavor: It takes you a second to know the voice as your own. | Il vous faut une seconde pour reconnaître votre propre voix.
    effect:
      en: Everyone nearby knows where you are. You cannot hide until the end of your next turn.
      fr: Tout le voisinage sait où vous êtes. Impossible de vous cacher avant la fin de votre prochain tour.
  a-beat-behind:
    name: A Beat Behind | Un temps de retard
    icon: sands-of-time
    flavor: The fight goes on without you while you hunt for air. | Le combat continue sans vous, le temps de retrouver de l'air.
    effect: Next round, you act after everyone else. | Au prochain round, vous agissez après tous les autres.
  snagged:
    name: Snagged | Accroc
    icon: fishing-hook
    flavor: Part of you is leaving and part of you is staying. | Une partie de vous s'en va, l'autre reste accrochée.
    effect:
      en: You cannot leave this spot until you or a friend spend an action to work you free.
      fr: Vous ne quittez pas cet endroit tant qu'une action, la vôtre ou celle d'un allié, ne vous a pas dégagé.
  seeing-red:
    name: Seeing Red | Coup de sang
    icon: enrage
    flavor: That one was personal. | Cette fois, c'est personnel.
    effect:
      en: Your next attack must be against whoever did this. It has advantage.
      fr: Votre prochaine attaque doit viser l'auteur du coup. Elle se fait avec avantage.
  a-scar-to-show:
    name: A Scar to Show | Belle balafre
    icon: scar-wound
    flavor: An inch to the left, and there would be no story to tell. | Un doigt plus à gauche, et il n'y aurait rien à raconter.
    effect:
      en: No harm for now. Say where the mark is. You keep it for good.
      fr: Rien de grave pour l'instant. Dites où est la marque, vous la garderez toujours.
  dead-arm:
    name: Dead Arm | Bras engourdi
    icon: arm
    flavor: Pins and needles, from the shoulder to the fingertips. | Des fourmis, de l'épaule jusqu'au bout des doigts.
    effect: One Edge die fewer on attacks. | Un dé d'Atout de moins aux attaques.
    hinders: edge
    covers: attacks
  grit-in-the-eyes:
    name: Grit in the Eyes | Poussière dans les yeux
    icon: dust-cloud
    flavor: You can find the enemy, but the fine print is gone. | Vous distinguez encore l'ennemi, mais plus les détails.
    effect: One Edge die fewer on tests other than attacks. | Un dé d'Atout de moins aux tests autres que les attaques.
    hinders: edge
    covers: others
  slipped-strap:
    name: Slipped Strap | Sangle défaite
    icon: belt-buckles
    flavor: What should cover your heart now covers your elbow. | Ce qui devait vous couvrir le cœur vous couvre le coude.
    effect: One armor point fewer. | Un point d'armure de moins.
    hinders: armor
