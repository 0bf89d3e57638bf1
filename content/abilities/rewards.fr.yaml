folder: Récompenses des personnages
entries:
  second-wind:
    name: Second souffle
    description: >-
      Vous crachez, vous vous redressez : ce n'était qu'une égratignure. Au lieu d'attaquer, regagnez
      [[/soin 2 soi]]{2 points de santé}.
  whirlwind:
    name: Tourbillon
    description: >-
      Un tour sur le talon, bras tendu. Attaquez jusqu'à trois ennemis à votre portée.
  called-shot:
    name: Coup annoncé
    description: >-
      Dites où il portera avant de lancer les dés. S'il touche, la cible lâche ce qu'elle tient, ou la voilà
      [[/état secoué]]{secouée}.
  feint:
    name: Feinte
    description: >-
      Vous regardez à gauche, et lui aussi. En cas de réussite, un ennemi est [[/état exposé]] jusqu'à ce qu'il soit
      touché.
  battle-cry:
    name: Cri de guerre
    description: >-
      On leur avait promis que ce serait facile. Pour chaque succès, un ennemi qui vous entend est [[/état secoué]].
  rally:
    name: Ralliement
    description: >-
      Dites les mots qu'ils avaient besoin d'entendre. Chaque allié à portée de voix est [[/état inspiré alliés]].
  bodyguard:
    name: Garde du corps
    description: >-
      Quand un allié tout proche est touché, interposez-vous avant qu'il ne réagisse. L'attaque vous prend pour cible,
      et il reste [[/état à couvert choix]] tant qu'il ne bouge pas.
  field-medic:
    name: Médecine de fortune
    description: >-
      Une ceinture, une bouteille et une voix calme. Vous rafistolez un blessé n'importe où, avec ce qui traîne dans
      vos poches.
  vanish:
    name: Disparition
    description: >-
      Ils n'ont fait que cligner des yeux. En cas de réussite, vous êtes un peu plus loin, [[/état à couvert soi]]
      jusqu'à votre prochaine attaque.
  fireball:
    name: Boule de feu
    description: >-
      Une perle de lumière, puis plus de sourcils. Attaquez tous ceux qui se trouvent dans une pièce ou une clairière,
      amis compris.
  jury-rig:
    name: Système D
    description: >-
      Ce n'était pas prévu pour, et ça ne marchera pas deux fois. Réparez un véhicule ou une machine sans même
      l'arrêter.
  sixth-sense:
    name: Sixième sens
    description: >-
      Votre nuque vous picote. Pour chaque succès, posez au MJ une question sur le danger qui rôde ici : il répond
      sans mentir.
  just-the-thing:
    name: Juste ce qu'il faut
    description: >-
      Vous l'avez emporté ce matin, à tout hasard. Nommez un objet ordinaire que vous pourriez porter : vous l'avez.
