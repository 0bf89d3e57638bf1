entries:
  halfpenny:
    name: La Veilleuse de Quatre-Sous
    caption: Une soirée dans l'espace pour 3 à 5 joueurs, en trois heures environ.
    description: >-
      Une station morte s'abîme cette nuit dans une géante gazeuse, et un seul cristal de son coffre effacerait la dette
      de votre vaisseau. Elle est déserte depuis dix-neuf ans. Mais alors, qui laisse la lumière allumée ?
    scene:
      name: La station Quatre-Sous
