folder: Space | Espace
entries:
  hull-mite:
    name: Hull Mite | Mite de coque
    icon: mite
    health: 1
    level: unskilled
    gear: [bite, thick-hide]
    description: That ticking in the wall is chewing. | Ce cliquetis dans la cloison, c'est de la mastication.
    tactics:
      en: Comes by the dozen and prefers gear to flesh. Follows any live battery, even out of an airlock.
      fr: Vient par douzaines et préfère le matériel à la chair. Suit toute batterie chargée, même par un sas.
  security-drone:
    name: Security Drone | Drone de sécurité
    icon: delivery-drone
    health: 2
    level: beginner
    gear: [laser-pistol]
    description: It thanks you for your cooperation in advance. | Il vous remercie par avance de votre coopération.
    tactics:
      en: Gives exactly two warnings. A Hacking test turns it on its owners for a round.
      fr: Fait exactement deux sommations. Un test de Piratage le retourne contre ses maîtres pour un round.
  sentry-turret:
    name: Sentry Turret | Tourelle sentinelle
    icon: sentry-gun
    health: 3
    level: intermediate
    gear: [pulse-rifle, reinforced-hull]
    description: A red dot strolls across your chest. | Un point rouge se promène sur votre poitrine.
    tactics:
      en: Fires at whatever moved last, thrown boots included. It cannot aim straight up.
      fr: Tire sur la dernière chose qui a bougé, botte lancée comprise. Ne peut pas viser à la verticale.
  void-pirate:
    name: Void Pirate | Pirate du vide
    icon: pirate-skull
    health: 4
    level: beginner
    gear: [laser-pistol, plasma-cutter, mag-boots]
    description: No two parts of that suit came from the same wreck. | Pas deux pièces de son scaphandre ne viennent de la même épave.
    tactics:
      en: Cuts in where there is no door and switches off the gravity. Leaves as soon as the cargo does.
      fr: Entre là où il n'y a pas de porte et coupe la gravité. Repart en même temps que la cargaison.
  spore-host:
    name: Spore Host | Hôte des spores
    icon: mushroom-gills
    health: 5
    level: unskilled
    gear: [withering-touch]
    description: The missing botanist, smiling and in bloom. | Le botaniste disparu, souriant et tout en fleurs.
    tactics:
      en: Only wants a hug. Cold stops it for a round, and the person inside can still be saved.
      fr: Ne veut qu'un câlin. Le froid le fige pour un round, et l'on peut encore sauver la personne à l'intérieur.
  fleet-marine:
    name: Fleet Marine | Fusilier de la flotte
    icon: astronaut-helmet
    health: 5
    level: intermediate
    gear: [pulse-rifle, armored-suit]
    description: Nineteen years old and a long way from home. | Dix-neuf ans, et très loin de chez lui.
    tactics:
      en: Takes cover and holds the corridor. Obeys anyone who sounds enough like an officer.
      fr: Se met à couvert et tient la coursive. Obéit à quiconque a suffisamment l'air d'un officier.
  bounty-hunter:
    name: Bounty Hunter | Chasseuse de primes
    icon: android-mask
    health: 7
    level: advanced
    skills: { tracking: 3 }
    gear: [disruptor-pistol, armored-suit, deflector]
    description: She checks your face against a picture, and nods. | Elle compare votre visage à une photo, et hoche la tête.
    tactics:
      en: Wants one character, alive, and ignores the others until they get in the way.
      fr: Veut un seul personnage, vivant, et ignore les autres tant qu'ils ne s'interposent pas.
  rogue-loader:
    name: Rogue Loader | Chargeur déréglé
    icon: mecha-head
    health: 9
    level: unskilled
    durable: 1
    gear: [crushing-limbs, reinforced-hull]
    description: It has classed you as freight. | Il vous a classés dans le fret.
    tactics:
      en: Grabs, folds and stacks. It will not touch anything labeled as fragile.
      fr: Saisit, plie, empile. Ne touche à rien qui porte l'étiquette « fragile ».
  duct-stalker:
    name: Duct Stalker | Rôdeur des conduits
    icon: alien-bug
    health: 8
    level: intermediate
    skills: { stealth: 3 }
    gear: [rending-claws, thick-hide]
    description: The scanner says that it is in this room. | D'après le scanner, il est dans cette pièce.
    tactics:
      en: Attacks once with advantage, then vanishes into the ceiling. Heat drives it into the open.
      fr: Attaque une fois avec avantage, puis disparaît dans le plafond. La chaleur le force à sortir.
  star-inquisitor:
    name: Star Inquisitor | Inquisiteur stellaire
    icon: cowled
    health: 10
    level: advanced
    scaling: 1
    gear: [phase-blade, power-armor]
    description: He has already written the verdict. | Il a déjà rédigé le verdict.
    tactics:
      en: Names one character's secret each round, and offers pardon to the first who turns on the rest.
      fr: Révèle à chaque round le secret d'un personnage, et promet sa grâce au premier qui trahira les autres.
  hive-queen:
    name: Hive Queen | Reine de la ruche
    icon: alien-stare
    health: 13
    level: beginner
    scaling: 2
    durable: 1
    gear: [rending-claws, carapace]
    description: The far wall of the cargo bay breathes in. | Le mur du fond de la soute prend une inspiration.
    tactics:
      en: Cannot move, but hatches a Hull Mite every round. Threaten the eggs, and she listens.
      fr: Ne peut pas bouger, mais fait éclore une mite de coque par round. Menacez ses œufs, et elle écoute.
  ancient-war-machine:
    name: Ancient War Machine | Antique machine de guerre
    icon: battle-mech
    health: 15
    level: advanced
    scaling: 2
    durable: 3
    gear: [singularity-lance, heavy-plating, deflector]
    description: Nobody told it that the war is over, or that its makers are. | Nul ne lui a dit que la guerre était finie, et ses créateurs avec.
    tactics:
      en: Marks a target one round and fires the next. Proof of the peace would stop it faster than any gun.
      fr: Désigne sa cible à un round, tire au suivant. Une preuve de la paix l'arrêterait plus vite qu'aucune arme.
