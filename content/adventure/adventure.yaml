entries:
  starter:
    name: The Bell of Mallow Ford | La Cloche de Gué-aux-Mauves
    icon: ringing-bell
    caption: A first adventure for 2 to 5 players, in about an hour. | Une première aventure pour 2 à 5 joueurs, en une heure environ.
    description:
      en: >-
        Goblins have stolen the bell that warns Mallow Ford of floods, and the river is rising. Get it back before
        dusk, and learn the game on the way: a test, a fight with armor, a critical card and an advance.
      fr: >-
        Des gobelins ont volé la cloche qui avertit Gué-aux-Mauves des crues, et la rivière monte. Rapportez-la avant
        le soir et apprenez le jeu en chemin : un test, un combat en armure, une carte critique et une progression.
    pages: [start, village, towpath, mill, dusk]
    scene:
      name: The Towpath | Le chemin de halage
      size: [16, 11]
      color: "#6f8465"
      party: [[2, 2], [2, 4], [1, 3], [2, 3], [1, 2], [1, 4]]
      opponents:
        goblin-hauler: [[6, 2], [6, 4]]
        goblin-foreman: [[7, 3]]
