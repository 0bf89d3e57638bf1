# A deck holds the cards of the file in criticals/ that has its name.
entries:
  severity:
    name: Critical Severity | Gravité des critiques
    icon: d10
    description:
      en: >-
        Roll a d10, add the [adjustments](rules:criticals), and draw from the deck that the total leads to. These rows
        lead to the creature decks. A vehicle uses the same ranges with the vehicle decks, and the Final card of its size.
        This table is for reference, so editing it does not change what the system draws.
      fr: >-
        Lancez un d10, ajoutez les [modificateurs](rules:criticals) et piochez dans le paquet qu'indique le total. Ces
        lignes mènent aux paquets des créatures. Un véhicule suit les mêmes seuils, avec les paquets des véhicules et la
        carte Finale de sa taille. Cette table sert de référence : la modifier ne change pas ce que pioche le système.
  creature-minor:
    name: "Creatures: Minor | Créatures : mineures"
    icon: card-random
    description: A moment's setback. It goes when the combat ends, or on Rest. | Un revers passager, qui s'en va à la fin du combat ou au Repos.
  creature-major:
    name: "Creatures: Major | Créatures : majeures"
    icon: card-random
    description: A real injury, held until treated with a normal test. | Une vraie blessure, à soigner par un test normal.
  creature-severe:
    name: "Creatures: Severe | Créatures : graves"
    icon: card-random
    description:
      en: A wound that changes how you play, held until treated with a test at disadvantage.
      fr: Une blessure qui change votre façon de jouer, à soigner par un test avec désavantage.
  creature-final:
    name: "Creatures: Final | Créatures : finale"
    icon: card-ace-spades
    description: Death, unless one test gets two successes. | La mort, à moins d'obtenir deux succès en un seul test.
  vehicle-minor:
    name: "Vehicles: Minor | Véhicules : mineures"
    icon: cog
    description: A jolt or a scare. It goes when the combat ends, or on Rest. | Une secousse ou une frayeur, qui s'en va à la fin du combat ou au Repos.
  vehicle-major:
    name: "Vehicles: Major | Véhicules : majeures"
    icon: cog
    description: Real damage, held until repaired with a normal test. | Une vraie avarie, à réparer par un test normal.
  vehicle-severe:
    name: "Vehicles: Severe | Véhicules : graves"
    icon: cog
    description:
      en: Damage that changes the journey, held until repaired with a test at disadvantage.
      fr: Une avarie qui change le voyage, à réparer par un test avec désavantage.
  vehicle-final-small:
    name: "Vehicles: Final, small | Véhicules : finale, petits"
    icon: bright-explosion
    description: The end of a small vehicle, unless one test gets two successes. | La fin d'un petit véhicule, à moins d'obtenir deux succès en un seul test.
  vehicle-final-large:
    name: "Vehicles: Final, large | Véhicules : finale, grands"
    icon: sinking-ship
    description: The end of a large vehicle, unless one test gets two successes. | La fin d'un grand véhicule, à moins d'obtenir deux succès en un seul test.
