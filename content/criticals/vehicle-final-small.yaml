folder: "Vehicles: Final, small | Véhicules : finale, petits"
entries:
  end-over-end:
    name: End over End | Dernier tonneau
    icon: bright-explosion
    flavor: Up, down, up, down, and pieces going every way. | Le haut, le bas, le haut, le bas, et des morceaux partout.
    effect:
      en: The vehicle is out of the fight. Pick who makes the one escape test, which needs two successes. On a pass, exchange this card for a Severe one. On a failure, the vehicle is destroyed.
      fr: Le véhicule est hors de combat. Désignez qui tente l'unique test de la dernière chance, qui exige deux succès. S'il réussit, échangez cette carte contre une Grave. Sinon, le véhicule est détruit.
