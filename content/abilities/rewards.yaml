folder: Rewards for characters
entries:
  second-wind:
    name: Second Wind
    icon: lungs
    uses: 1
    recovers: rest
    description: >-
      You spit, straighten up and decide that it was only a scratch. Instead of attacking, regain
      [[/heal 2 self]]{2 health}.
  whirlwind:
    name: Whirlwind
    icon: sword-spin
    uses: 1
    recovers: fight
    roll: area
    description: >-
      One turn on the heel, at arm's length. Attack up to three foes within your reach.
  called-shot:
    name: Called Shot
    icon: bullseye
    uses: 1
    recovers: fight
    roll: attack
    edge: 2
    description: >-
      Say where it will land before you roll. On a hit it lands there, and the target drops what it holds or is
      [[/condition shaken]].
  feint:
    name: Feint
    icon: sword-break
    uses: 2
    recovers: fight
    roll: test
    edge: 1
    skill: deception
    description: >-
      You look left, and so do they. On a success, one foe is [[/condition exposed]] until it has been hit.
  battle-cry:
    name: Battle Cry
    icon: shouting
    uses: 1
    recovers: fight
    roll: test
    edge: 1
    skill: intimidation
    description: >-
      They had been told that this would be easy. For each success, one foe who hears you is [[/condition shaken]].
  rally:
    name: Rally
    icon: rally-the-troops
    uses: 1
    recovers: rest
    description: >-
      Say the one thing that they needed to hear. Every ally within earshot is [[/condition inspired allies]].
  bodyguard:
    name: Bodyguard
    icon: shield-reflect
    uses: 1
    recovers: fight
    description: >-
      When an ally beside you is hit, step in before they answer. The attack takes you as its target, and they are
      [[/condition cover pick]] until they move.
  field-medic:
    name: Field Medic
    icon: first-aid-kit
    uses: 2
    recovers: rest
    roll: healing
    edge: 2
    description: >-
      A belt, a bottle and a steady voice. You can patch someone up anywhere, with whatever is in your pockets.
  vanish:
    name: Vanish
    icon: smoke-bomb
    uses: 1
    recovers: fight
    roll: test
    edge: 2
    skill: stealth
    description: >-
      They only blinked. On a success you are somewhere else nearby, and [[/condition cover self]] until you attack.
  fireball:
    name: Fireball
    icon: fireball
    uses: 1
    recovers: rest
    roll: area
    edge: 3
    skill: magic
    description: >-
      A bead of light, then no eyebrows. Attack everyone in one room or clearing, friends included.
  jury-rig:
    name: Jury-Rig
    icon: auto-repair
    uses: 1
    recovers: rest
    roll: healing
    edge: 2
    skill: engineering
    description: >-
      It was not built to do that, and it will not do it twice. Repair a vehicle or a machine while it is still
      running.
  sixth-sense:
    name: Sixth Sense
    icon: third-eye
    uses: 2
    recovers: rest
    roll: test
    edge: 1
    skill: perception
    description: >-
      The back of your neck prickles. For each success, ask the GM one question about the danger here, and get a true
      answer.
  just-the-thing:
    name: Just the Thing
    icon: clover
    uses: 1
    recovers: rest
    description: >-
      You packed it this morning, on a hunch. Name one mundane object that you could carry: you have it.
