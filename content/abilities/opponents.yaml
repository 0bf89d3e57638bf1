folder: Opponents' abilities
entries:
  hurl:
    name: Hurl
    icon: falling-boulder
    uses: 2
    recovers: fight
    roll: attack
    edge: 2
    description: >-
      It throws the nearest thing: a cart, a cow, a friend of yours. Whoever is hit is knocked flat, and
      [[/condition exposed]] until they get up.
  drain-life:
    name: Drain Life
    icon: life-tap
    uses: 2
    recovers: fight
    roll: attack
    edge: 2
    description: >-
      It beckons, and a year of your life answers. On a hit the victim is [[/condition shaken]], and the drinker
      regains [[/heal 2 self]]{2 health}.
  hold-the-line:
    name: Hold the Line
    icon: mailed-fist
    uses: 2
    recovers: fight
    roll: attack
    edge: 1
    description: >-
      A free attack on anyone who tries to slip past. On a hit they are thrown back, and [[/condition exposed]] for a
      round.
  quake:
    name: Quake
    icon: quake-stomp
    uses: 2
    recovers: fight
    description: >-
      One foot comes down, and the floor jumps. Everyone on the ground makes a test to stay clear of what falls:
      [[/test Acrobatics damage=1]].
  inferno:
    name: Inferno
    icon: fire-breath
    uses: 1
    recovers: fight
    roll: area
    edge: 3
    description: >-
      The long breath comes back out, on everyone in the open. A round later, whoever has not put out the flames takes
      [[/damage 1 direct]]{1 direct damage}.
  dreadful-presence:
    name: Dreadful Presence
    icon: terror
    uses: 1
    recovers: fight
    description: >-
      It looks at each of you in turn. Say what keeps you standing, and make a [[/test]]{test}. Whoever fails is
      [[/condition shaken failed]].
  make-an-example:
    name: Make an Example
    icon: take-my-money
    uses: 2
    recovers: fight
    description: >-
      He points at one of you and names a price. That character is [[/condition exposed]] for a round, and each of his
      people is [[/condition inspired allies]].
  not-dead-yet:
    name: Not Dead Yet
    icon: raise-zombie
    uses: 1
    recovers: rest
    description: >-
      A round after he falls, he sits up, with [[/heal 4 self]]{4 health}. Whoever turned their back on him is
      [[/condition exposed pick]] for a round.
  flash-grenade:
    name: Flash Grenade
    icon: flash-grenade
    uses: 1
    recovers: fight
    description: >-
      Something small rolls in through the door. Everyone in the room tests [[/test Perception]] to look away in time,
      or is [[/condition shaken failed]] for two rounds.
  too-many-arms:
    name: Too Many Arms
    icon: tentacle-strike
    uses: 2
    recovers: fight
    roll: area
    edge: 1
    description: >-
      It unfolds, and attacks everyone within reach. Whoever is hit is held, and [[/condition exposed]] until they
      pass a test of [[/test Athletics]].
  regrow:
    name: Regrow
    icon: regeneration
    uses: 1
    recovers: fight
    description: >-
      The wound closes over a new mouth. Unless it has been burned in this fight, it gives up its attacks to regain
      [[/heal 3 self]]{3 health}.
  compact:
    name: Compact
    icon: cargo-crate
    roll: attack
    edge: 2
    description: >-
      The clamps close. Whoever is hit is lifted, and must wriggle free before the next round:
      [[/test Athletics damage=1]]. It holds one at a time.
  from-above:
    name: From Above
    icon: hidden
    uses: 2
    recovers: fight
    roll: attack
    edge: 3
    description: >-
      Something drips on your shoulder. It strikes, and on a hit is back in the ceiling, [[/condition cover self]]
      until it next attacks.
  confess:
    name: Confess
    icon: psychic-waves
    uses: 2
    recovers: fight
    description: >-
      His voice is inside your head. Each character tells a secret aloud and is [[/condition shaken]], or resists:
      [[/test Deception damage=1 direct]].
  acid-spray:
    name: Acid Spray
    icon: acid-blob
    uses: 2
    recovers: fight
    roll: area
    edge: 2
    description: >-
      She sprays everyone before her, and the deck starts to smoke. Whoever is hit, and is still standing there a
      round later, takes [[/damage 1]]{1 damage}.
  target-lock:
    name: Target Lock
    icon: crosshair
    description: >-
      A thin red line settles on one chest. That character is [[/condition exposed]] until they get out of its sight.
      It tracks one at a time.
  barrage:
    name: Barrage
    icon: missile-swarm
    uses: 1
    recovers: fight
    roll: area
    edge: 2
    description: >-
      Hatches that have been shut for a thousand years open all at once. It attacks everyone in sight, and no cover is
      left standing.
