folder: "Creatures: Final | Créatures : finale"
entries:
  last-breath:
    name: Last Breath | Dernier souffle
    icon: grim-reaper
    flavor: The noise falls away. Somebody far off is calling your name. | Le vacarme s'éloigne. Quelqu'un, très loin, crie votre nom.
    effect:
      en: You are out of the fight. Pick who makes the one escape test, which needs two successes. On a pass, exchange this card for a Severe one. On a failure, you die.
      fr: Vous êtes hors de combat. Désignez qui tente l'unique test de la dernière chance, qui exige deux succès. S'il réussit, échangez cette carte contre une Grave. Sinon, vous mourez.
