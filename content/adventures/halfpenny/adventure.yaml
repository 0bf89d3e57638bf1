entries:
  halfpenny:
    name: The Night Shift at Halfpenny
    icon: defense-satellite
    caption: An evening in space for 3 to 5 players, in about three hours.
    description: >-
      A dead station falls into a gas giant tonight, and one crystal from its vault will clear the debt on your ship.
      It has been empty for nineteen years. So who has been keeping the lights on?
    pages: [start, arrival, med-bay, hold, vault, reactor, endings]
    scene:
      name: Halfpenny Station
      size: [16, 11]
      color: "#272c48"
      party: [[5, 5], [4, 5], [5, 6], [4, 6], [5, 4], [4, 4]]
      cast:
        second-notice: [[1, 5]]
        riveter: [[8, 7], [5, 8], [7, 8], [9, 8], [6, 9], [7, 9], [10, 8], [11, 8]]
        cashier: [[10, 3]]
        night-shift: [[13, 4]]
