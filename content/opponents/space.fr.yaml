folder: Espace
entries:
  hull-mite:
    name: Mite de coque
    description: Ce cliquetis dans la cloison, c'est de la mastication.
    tactics: Vient par douzaines et préfère le matériel à la chair. Suit toute batterie chargée, même par un sas.
  security-drone:
    name: Drone de sécurité
    description: Il vous remercie par avance de votre coopération.
    tactics: Fait exactement deux sommations. Un test de Piratage le retourne contre ses maîtres pour un round.
  sentry-turret:
    name: Tourelle sentinelle
    description: Un point rouge se promène sur votre poitrine.
    tactics: Tire sur la dernière chose qui a bougé, botte lancée comprise. Ne peut pas viser à la verticale.
  void-pirate:
    name: Pirate du vide
    description: Pas deux pièces de son scaphandre ne viennent de la même épave.
    tactics: Entre là où il n'y a pas de porte et coupe la gravité. Repart en même temps que la cargaison.
  spore-host:
    name: Hôte des spores
    description: Le botaniste disparu, souriant et tout en fleurs.
    tactics: >-
      Ne veut qu'un câlin. Le froid le fige pour un round, et l'on peut encore sauver la personne à l'intérieur.
  fleet-marine:
    name: Fusilier de la flotte
    description: Dix-neuf ans, et très loin de chez lui.
    tactics: Se met à couvert et tient la coursive. Obéit à quiconque a suffisamment l'air d'un officier.
  bounty-hunter:
    name: Chasseuse de primes
    description: Elle compare votre visage à une photo, et hoche la tête.
    tactics: Veut un seul personnage, vivant, et ignore les autres tant qu'ils ne s'interposent pas.
  rogue-loader:
    name: Chargeur déréglé
    description: Il vous a classés dans le fret.
    tactics: Saisit, plie, empile. Ne touche à rien qui porte l'étiquette « fragile ».
  duct-stalker:
    name: Rôdeur des conduits
    description: D'après le scanner, il est dans cette pièce.
    tactics: Attaque une fois avec avantage, puis disparaît dans le plafond. La chaleur le force à sortir.
  star-inquisitor:
    name: Inquisiteur stellaire
    description: Il a déjà rédigé le verdict.
    tactics: Révèle à chaque round le secret d'un personnage, et promet sa grâce au premier qui trahira les autres.
  hive-queen:
    name: Reine de la ruche
    description: Le mur du fond de la soute prend une inspiration.
    tactics: Ne peut pas bouger, mais fait éclore une mite de coque par round. Menacez ses œufs, et elle écoute.
  ancient-war-machine:
    name: Antique machine de guerre
    description: Nul ne lui a dit que la guerre était finie, et ses créateurs avec.
    tactics: >-
      Désigne sa cible à un round, tire au suivant. Une preuve de la paix l'arrêterait plus vite qu'aucune arme.
