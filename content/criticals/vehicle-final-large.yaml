folder: "Vehicles: Final, large | Véhicules : finale, grands"
entries:
  the-long-groan:
    name: The Long Groan | Le long gémissement
    icon: sinking-ship
    flavor: It starts deep in the frame, and every old hand stops to listen. | Cela monte du fond de la coque, et tous les anciens se figent.
    effect:
      en: The vehicle is out of the fight. Pick who makes the one escape test, which needs two successes. On a pass, exchange this card for a Severe one. On a failure, it is destroyed, and those aboard have one round to get off.
      fr: Le véhicule est hors de combat. Désignez qui tente l'unique test de la dernière chance, qui exige deux succès. S'il réussit, échangez cette carte contre une Grave. Sinon, il est détruit, et ses occupants ont un round pour évacuer.
