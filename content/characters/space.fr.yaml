entries:
  bex:
    name: Bex Amadou
    role: Capitaine ferrailleuse
    species: Humaine
    description: Bex sait se poser partout, et doit de l'argent à peu près partout. Elle n'a jamais abandonné personne, et ses comptes s'en ressentent.
  koss:
    name: Sergent Koss
    role: Fusilier à la retraite
    species: Cyborg
    description: La moitié gauche de Koss appartient toujours à la flotte, qui écrit parfois pour la réclamer. Il fait pousser des tomates dans le sas.
  ilu:
    name: Docteure Ilu
    role: Médecin de bord
    species: Céphalide
    description: Venue étudier les créatures à squelette, Ilu est restée par compassion. Elle a trois cœurs, tous sur la main.
  nim:
    name: Nim
    role: Passager clandestin
    species: Humain
    description: Nim a vécu cinq mois dans les gaines, et ne s'est trahi qu'en améliorant le logiciel de bord.
