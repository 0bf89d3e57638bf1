folder: "Véhicules : finale, petits"
entries:
  end-over-end:
    name: Dernier tonneau
    flavor: Le haut, le bas, le haut, le bas, et des morceaux partout.
    effect: >-
      Le véhicule est hors de combat. Désignez qui tente l'unique test de la dernière chance, qui exige deux succès.
      S'il réussit, échangez cette carte contre une Grave. Sinon, le véhicule est détruit.
