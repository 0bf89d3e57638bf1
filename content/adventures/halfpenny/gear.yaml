entries:
  rivet-gun:
    name: Rivet Gun
    icon: drill
    weapon: true
    natural: true
    description: It has a very firm idea of where you belong.
  lead-lining:
    name: Lead Lining
    icon: metal-plate
    armor: 1
    natural: true
    description: Rated for twenty minutes beside the core.
  chiefs-torch:
    name: The Chief's Torch
    icon: flamer
    weapon: true
    edge: 1
    vicious: 1
    links: [fighting, engineering]
    description: Its grip has been worn to the shape of one glove.
  payroll-crystal:
    name: Payroll Crystal
    icon: floating-crystal
    description: A year's wages for four thousand miners, payable to the bearer. It can be erased, and written once more.
  gold-bar:
    name: Gold Bar
    icon: gold-bar
    description: Worth one month's payment on a ship, and far heavier than it looks.
  stim-patch:
    name: Stim Patch
    icon: sticking-plaster
    description: >-
      Long out of date, and all the livelier for it. In place of an attack, use one up to give someone
      [[/heal 2]]{2 health}.
