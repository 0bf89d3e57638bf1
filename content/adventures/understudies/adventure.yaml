entries:
  understudies:
    name: The Understudies
    icon: drama-masks
    caption: A Roll for Fudge adventure for 2 to 5 players, in about an hour.
    description: >-
      The actors have walked out, the house is full, and a goat is eating the only script. If nobody performs the play
      tonight, the theatre closes for good. You sweep the floors here. How hard can it be?
    pages: [start, doors, goat, play, last-line]
    scene:
      name: The Tin Lantern
      size: [16, 11]
      color: "#241a22"
      party: [[7, 2], [8, 2], [6, 2], [9, 2], [7, 1], [8, 1]]
      cast:
        goat: [[1, 2]]
        vane: [[14, 7]]
        inspector: [[7, 6]]
