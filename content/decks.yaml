# A deck holds the cards of the file in criticals/ that has its name.
entries:
  severity:
    name: Critical Severity
    icon: d10
    description: >-
      Roll a d10, add the [adjustments](rules:criticals), and draw from the deck that the total leads to. These rows
      lead to the creature decks. A vehicle uses the same ranges with the vehicle decks, and the Final card of its size.
      This table is for reference, so editing it does not change what the system draws.
  creature-minor:
    name: "Creatures: Minor"
    icon: card-random
    description: A moment's setback. It goes when the combat ends, or on Rest.
  creature-major:
    name: "Creatures: Major"
    icon: card-random
    description: A real injury, held until treated with a normal test.
  creature-severe:
    name: "Creatures: Severe"
    icon: card-random
    description: A wound that changes how you play, held until treated with a test at disadvantage.
  creature-final:
    name: "Creatures: Final"
    icon: card-ace-spades
    description: Death, unless one test gets two successes.
  vehicle-minor:
    name: "Vehicles: Minor"
    icon: cog
    description: A jolt or a scare. It goes when the combat ends, or on Rest.
  vehicle-major:
    name: "Vehicles: Major"
    icon: cog
    description: Real damage, held until repaired with a normal test.
  vehicle-severe:
    name: "Vehicles: Severe"
    icon: cog
    description: Damage that changes the journey, held until repaired with a test at disadvantage.
  vehicle-final-small:
    name: "Vehicles: Final, small"
    icon: bright-explosion
    description: The end of a small vehicle, unless one test gets two successes.
  vehicle-final-large:
    name: "Vehicles: Final, large"
    icon: sinking-ship
    description: The end of a large vehicle, unless one test gets two successes.
