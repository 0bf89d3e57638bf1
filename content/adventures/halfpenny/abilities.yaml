entries:
  safety-briefing:
    name: Safety Briefing
    icon: radioactive
    uses: 1
    description: >-
      It explains, kindly and in detail, what this room is doing to your bones. Keep your nerve with a
      [[/test]]{test}, or be [[/condition shaken failed]] for a round.
  lock-out:
    name: Lock Out
    icon: padlock
    uses: 2
    roll: attack
    edge: 1
    description: >-
      It tags you as faulty equipment. Whoever is hit is clamped to a rail, and [[/condition exposed]] until they or a
      friend give up an attack to undo it.
  vent-the-core:
    name: Vent the Core
    icon: steam-blast
    uses: 1
    description: >-
      In place of its attacks, it pulls the red lever, and the room fills with white fire. Dive behind a console:
      [[/test Athletics damage=2]].
