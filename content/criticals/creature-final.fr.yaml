folder: "Créatures : finale"
entries:
  last-breath:
    name: Dernier souffle
    flavor: Le vacarme s'éloigne. Quelqu'un, très loin, crie votre nom.
    effect: >-
      Vous êtes hors de combat. Désignez qui tente l'unique test de la dernière chance, qui exige deux succès. S'il
      réussit, échangez cette carte contre une Grave. Sinon, vous mourez.
