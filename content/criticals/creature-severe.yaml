folder: "Creatures: Severe | Créatures : graves"
entries:
  ruined-arm:
    name: Ruined Arm | Bras brisé
    icon: broken-bone
    flavor: It hangs there like something that you are carrying for a friend. | Il pend là, comme un paquet qu'on vous aurait confié.
    effect:
      en: One Check die fewer on attacks. You cannot use a shield, or anything that needs two hands.
      fr: Un dé de Test de moins aux attaques. Vous ne pouvez utiliser ni bouclier ni objet à deux mains.
    hinders: check
    covers: attacks
  shattered-knee:
    name: Shattered Knee | Genou en miettes
    icon: knee-bandage
    flavor: You tell the leg to stand, and it bends the other way. | Vous dites à la jambe de tenir, elle plie dans l'autre sens.
    effect:
      en: One Edge die fewer on all tests. Without a crutch or a friend's shoulder, you crawl.
      fr: Un dé d'Atout de moins à tous les tests. Sans béquille ni épaule amie, vous rampez.
    hinders: edge
  long-night:
    name: The Long Night | La longue nuit
    icon: blindfold
    flavor: You ask who put out the lights. Nobody answers. | Vous demandez qui a éteint. Personne ne répond.
    effect:
      en: One Check die fewer on attacks. You cannot see, and aim at a distance only while a friend guides you.
      fr: Un dé de Test de moins aux attaques. Vous ne voyez plus, et ne visez de loin que si un allié vous guide.
    hinders: check
    covers: attacks
  something-torn-inside:
    name: Something Torn Inside | Déchirure interne
    icon: internal-injury
    flavor: Hardly a mark on you, and you have never felt so cold. | Presque pas une marque, et pourtant ce froid qui vous gagne.
    effect: One Check die fewer on all tests. | Un dé de Test de moins à tous les tests.
    hinders: check
  missing-pages:
    name: Missing Pages | Pages arrachées
    icon: brain-leak
    flavor: They say that you used to be good at this. | Il paraît que vous saviez très bien faire ça.
    effect:
      en: You cannot use your best skill. On a tie, you choose which one is lost.
      fr: Vous ne pouvez plus utiliser votre meilleure compétence. À égalité, choisissez celle qui est perdue.
  stolen-voice:
    name: Stolen Voice | Voix éteinte
    icon: silenced
    flavor: You shape the word, and only air comes out. | Vous formez le mot, il n'en sort que de l'air.
    effect:
      en: One Edge die fewer on tests other than attacks. You cannot speak, so sign, point or write.
      fr: Un dé d'Atout de moins aux tests autres que les attaques. Vous ne parlez plus, il faut mimer, montrer ou écrire.
    hinders: edge
    covers: others
  held-by-stitches:
    name: Held by Stitches | Cousu de fil rouge
    icon: stitched-wound
    flavor: One wrong move and it all opens up again. | Un faux mouvement, et tout se rouvre.
    effect:
      en: One armor point fewer. Whenever you fail an attack or a feat of strength, lose 1 health.
      fr: Un point d'armure de moins. Chaque fois que vous ratez une attaque ou un effort physique, perdez 1 de santé.
    hinders: armor
  lost-nerve:
    name: Lost Nerve | Nerfs à vif
    icon: terror
    flavor: You saw how it ends, and you see it whenever you blink. | Vous avez vu votre fin, et vous la revoyez à chaque battement de cils.
    effect:
      en: One Edge die fewer on attacks. You can attack only while a friend stands beside you.
      fr: Un dé d'Atout de moins aux attaques. Vous n'attaquez que si un allié se tient à vos côtés.
    hinders: edge
    covers: attacks
  wound-fever:
    name: Wound Fever | Fièvre maligne
    icon: thermometer-hot
    flavor: The walls ripple, and the dead drop by to chat. | Les murs ondulent, et les morts passent faire la causette.
    effect:
      en: One Check die fewer on tests other than attacks. Once a scene, the GM may describe something that only you see.
      fr: Un dé de Test de moins aux tests autres que les attaques. Une fois par scène, le MJ peut décrire une chose que personne d'autre ne voit.
    hinders: check
    covers: others
