folder: "Véhicules : finale, grands"
entries:
  the-long-groan:
    name: Le long gémissement
    flavor: Cela monte du fond de la coque, et tous les anciens se figent.
    effect: >-
      Le véhicule est hors de combat. Désignez qui tente l'unique test de la dernière chance, qui exige deux succès.
      S'il réussit, échangez cette carte contre une Grave. Sinon, il est détruit, et ses occupants ont un round pour
      évacuer.
