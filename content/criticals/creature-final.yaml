folder: "Creatures: Final"
entries:
  last-breath:
    name: Last Breath
    icon: grim-reaper
    flavor: The noise falls away. Somebody far off is calling your name.
    effect: >-
      You are out of the fight. Pick who makes the one escape test, which needs two successes. On a pass, exchange this
      card for a Severe one. On a failure, you die.
