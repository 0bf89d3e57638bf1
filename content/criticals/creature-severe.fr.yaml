folder: "Créatures : graves"
entries:
  ruined-arm:
    name: Bras brisé
    flavor: Il pend là, comme un paquet qu'on vous aurait confié.
    effect: Vous ne pouvez utiliser ni bouclier ni objet à deux mains.
  shattered-knee:
    name: Genou en miettes
    flavor: Vous dites à la jambe de tenir, elle plie dans l'autre sens.
    effect: Sans béquille ni épaule amie, vous rampez.
  long-night:
    name: La longue nuit
    flavor: Vous demandez qui a éteint. Personne ne répond.
    effect: Vous ne voyez plus, et ne visez de loin que si un allié vous guide.
  something-torn-inside:
    name: Déchirure interne
    flavor: Presque pas une marque, et pourtant ce froid qui vous gagne.
    effect: Vous ne gardez plus aucun repas.
  missing-pages:
    name: Pages arrachées
    flavor: Il paraît que vous saviez très bien faire ça.
    effect: Vous ne pouvez plus utiliser votre meilleure compétence. À égalité, choisissez celle qui est perdue.
  stolen-voice:
    name: Voix éteinte
    flavor: Vous formez le mot, il n'en sort que de l'air.
    effect: Vous ne parlez plus, il faut mimer, montrer ou écrire.
  held-by-stitches:
    name: Cousu de fil rouge
    flavor: Un faux mouvement, et tout se rouvre.
    effect: Chaque fois que vous ratez une attaque ou un effort physique, perdez 1 de santé.
  lost-nerve:
    name: Nerfs à vif
    flavor: Vous avez vu votre fin, et vous la revoyez à chaque battement de cils.
    effect: Vous n'attaquez que si un allié se tient à vos côtés.
  wound-fever:
    name: Fièvre maligne
    flavor: Les murs ondulent, et les morts passent faire la causette.
    effect: Une fois par scène, le MJ peut décrire une chose que personne d'autre ne voit.
