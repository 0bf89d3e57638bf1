entries:
  riveter:
    name: Riveteur
    description: Un drone d'entretien gros comme un chien, lui-même rafistolé de partout.
    tactics: >-
      Ils tirent tous ensemble, sur qui porte le plus de métal. Ils ne quittent la soute que sur ordre, et lâchent
      tout pour une belle tôle.
  cashier:
    name: Le Caissier
    description: Une moitié de robot boulonnée derrière un guichet, en manches de lustrine.
    tactics: >-
      N'attaque jamais, ne ment jamais. Il ne demande qu'à payer quelqu'un, pourvu qu'on ait le bon formulaire.
  night-shift:
    name: La Veilleuse
    description: Un scaphandre de réacteur tout rapiécé, BRANDT sur la poitrine, visière dorée baissée.
    tactics: >-
      Répartit ses attaques sur ceux qui approchent du cœur, et s'excuse à chaque coup. Ne frappe ni Lou ni quelqu'un à
      terre, et son câble la retient dans la salle du réacteur.
