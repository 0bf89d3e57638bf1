entries:
  starter:
    name: The Bell of Mallow Ford
    icon: ringing-bell
    caption: A first adventure for 2 to 5 players, in about an hour.
    description: >-
      Goblins have stolen the bell that warns Mallow Ford of floods, and the river is rising. Get it back before dusk,
      and learn the game on the way: a test, a fight with armor, a critical card and an advance.
    pages: [start, village, towpath, mill, dusk]
    scene:
      name: The Towpath
      size: [16, 11]
      color: "#6f8465"
      party: [[2, 2], [2, 4], [1, 3], [2, 3], [1, 2], [1, 4]]
      cast:
        goblin-hauler: [[6, 2], [6, 4]]
        goblin-foreman: [[7, 3]]
