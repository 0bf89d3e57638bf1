folder: "Vehicles: Final, large"
entries:
  the-long-groan:
    name: The Long Groan
    icon: sinking-ship
    flavor: It starts deep in the frame, and every old hand stops to listen.
    effect: >-
      The vehicle is out of the fight. Pick who makes the one escape test, which needs two successes. On a pass,
      exchange this card for a Severe one. On a failure, it is destroyed, and those aboard have one round to get off.
