entries:
  starter:
    name: La Cloche de Gué-aux-Mauves
    caption: Une première aventure pour 2 à 5 joueurs, en une heure environ.
    description: >-
      Des gobelins ont volé la cloche qui avertit Gué-aux-Mauves des crues, et la rivière monte. Rapportez-la avant le
      soir et apprenez le jeu en chemin : un test, un combat en armure, une carte critique et une progression.
    scene:
      name: Le chemin de halage
