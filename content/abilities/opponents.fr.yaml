folder: Capacités des adversaires
entries:
  hurl:
    name: Projectile improvisé
    description: >-
      Il lance ce qui lui tombe sous la main : une charrette, une vache, un de vos amis. Qui est touché reste à terre,
      [[/état exposé]] jusqu'à ce qu'il se relève.
  drain-life:
    name: Drain de vie
    description: >-
      Un signe du doigt, et une année de votre vie accourt. Si l'attaque touche, la victime est
      [[/état secoué]]{secouée}, et son bourreau regagne [[/soin 2 soi]]{2 points de santé}.
  hold-the-line:
    name: Barrer la route
    description: >-
      Une attaque gratuite contre quiconque tente de passer. Qui est touché est repoussé, et [[/état exposé]] pendant
      un round.
  quake:
    name: Séisme
    description: >-
      Un pied s'abat, et le sol bondit. Tous ceux qui le touchent tentent d'éviter ce qui s'écroule :
      [[/test Acrobaties dégâts=1]].
  inferno:
    name: Brasier
    description: >-
      La longue inspiration ressort, sur tout ce qui est à découvert. Un round plus tard, qui n'a pas étouffé les
      flammes subit [[/dégâts 1 direct]]{1 dégât direct}.
  dreadful-presence:
    name: Présence terrifiante
    description: >-
      Son regard se pose sur chacun de vous. Dites ce qui vous fait tenir debout, et faites un [[/test]]{test}. Qui
      échoue est [[/état secoué échec]].
  make-an-example:
    name: Pour l'exemple
    description: >-
      Il désigne l'un de vous et annonce un prix. Ce personnage est [[/état exposé]] pendant un round, et chacun de
      ses hommes est [[/état inspiré alliés]].
  not-dead-yet:
    name: Pas encore mort
    description: >-
      Un round après sa chute, il se redresse, avec [[/soin 4 soi]]{4 points de santé}. Qui lui a tourné le dos est
      [[/état exposé choix]] pendant un round.
  flash-grenade:
    name: Grenade aveuglante
    description: >-
      Un petit objet roule par la porte. Chacun dans la pièce teste [[/test Perception]] pour détourner les yeux à
      temps, ou reste [[/état secoué échec]] deux rounds.
  too-many-arms:
    name: Trop de bras
    description: >-
      La chose se déplie, et attaque tout ce qui est à sa portée. Qui est touché est agrippé, et [[/état exposé]]
      jusqu'à réussir un test : [[/test Athlétisme]].
  regrow:
    name: Repousse
    description: >-
      La plaie se referme sur une nouvelle bouche. Si rien ne l'a brûlée pendant ce combat, la chose renonce à ses
      attaques pour regagner [[/soin 3 soi]]{3 points de santé}.
  compact:
    name: Compactage
    description: >-
      Les pinces se referment. Qui est touché est soulevé, et doit se dégager avant le round suivant :
      [[/test Athlétisme dégâts=1]]. Un seul colis à la fois.
  from-above:
    name: Tombé du plafond
    description: >-
      Quelque chose goutte sur votre épaule. Il frappe et, si le coup porte, remonte aussitôt, [[/état à couvert soi]]
      jusqu'à sa prochaine attaque.
  confess:
    name: Avouez
    description: >-
      Sa voix résonne dans votre crâne. Chaque personnage livre un secret à voix haute et reste [[/état secoué]], ou
      résiste : [[/test Tromperie dégâts=1 direct]].
  acid-spray:
    name: Jet d'acide
    description: >-
      Elle asperge tous ceux qui lui font face, et le pont se met à fumer. Qui est touché et s'y trouve encore un
      round plus tard subit [[/dégâts 1]]{1 dégât}.
  target-lock:
    name: Verrouillage
    description: >-
      Un mince trait rouge se pose sur une poitrine. Ce personnage est [[/état exposé]] tant qu'il reste en vue. Une
      seule cible à la fois.
  barrage:
    name: Tir de barrage
    description: >-
      Des trappes closes depuis mille ans s'ouvrent d'un coup. Elle attaque tout ce qu'elle voit, et plus aucun abri
      ne tient debout.
