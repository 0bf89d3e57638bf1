folder: "Vehicles: Final, small"
entries:
  end-over-end:
    name: End over End
    icon: bright-explosion
    flavor: Up, down, up, down, and pieces going every way.
    effect: >-
      The vehicle is out of the fight. Pick who makes the one escape test, which needs two successes. On a pass,
      exchange this card for a Severe one. On a failure, the vehicle is destroyed.
