entries:
  severity:
    name: Gravité des critiques
    description: >-
      Lancez un d10, ajoutez les [modificateurs](rules:criticals) et piochez dans le paquet qu'indique le total. Ces
      lignes mènent aux paquets des créatures. Un véhicule suit les mêmes seuils, avec les paquets des véhicules et la
      carte Finale de sa taille. Cette table sert de référence : la modifier ne change pas ce que pioche le système.
  creature-minor:
    name: "Créatures : mineures"
    description: Un revers passager, qui s'en va à la fin du combat ou au Repos.
  creature-major:
    name: "Créatures : majeures"
    description: Une vraie blessure, à soigner par un test normal.
  creature-severe:
    name: "Créatures : graves"
    description: Une blessure qui change votre façon de jouer, à soigner par un test avec désavantage.
  creature-final:
    name: "Créatures : finale"
    description: La mort, à moins d'obtenir deux succès en un seul test.
  vehicle-minor:
    name: "Véhicules : mineures"
    description: Une secousse ou une frayeur, qui s'en va à la fin du combat ou au Repos.
  vehicle-major:
    name: "Véhicules : majeures"
    description: Une vraie avarie, à réparer par un test normal.
  vehicle-severe:
    name: "Véhicules : graves"
    description: Une avarie qui change le voyage, à réparer par un test avec désavantage.
  vehicle-final-small:
    name: "Véhicules : finale, petits"
    description: La fin d'un petit véhicule, à moins d'obtenir deux succès en un seul test.
  vehicle-final-large:
    name: "Véhicules : finale, grands"
    description: La fin d'un grand véhicule, à moins d'obtenir deux succès en un seul test.
