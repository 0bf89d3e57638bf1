folder: Modern
entries:
  street-tough:
    name: Street Tough
    icon: hoodie
    health: 2
    level: unskilled
    gear: [crowbar]
    description: Paid fifty now, and fifty after.
    tactics: Brave while the gang outnumbers the party, and not a moment longer.
  guard-dog:
    name: Guard Dog
    icon: hound
    health: 2
    level: beginner
    skills: { perception: 3 }
    gear: [bite]
    description: The chain is longer than it looks.
    tactics: Barks for a round, then takes a sleeve and hangs on. Can be bought with a sandwich.
  night-guard:
    name: Night Guard
    icon: police-officer-head
    health: 3
    level: beginner
    gear: [baton, flashlight]
    description: Two hours from the end of a quiet shift.
    tactics: Goes for the radio before the baton. Help arrives three rounds after the call.
  sniper:
    name: Sniper
    icon: dead-eye
    health: 3
    level: advanced
    skills: { stealth: 3 }
    gear: [marksman-rifle]
    description: A glint on a roof, if you are lucky.
    tactics: Cannot be attacked until someone passes a test to spot her. Moves after every second shot.
  walking-corpse:
    name: Walking Corpse
    icon: shambling-zombie
    health: 4
    level: unskilled
    durable: 1
    gear: [bite]
    description: Still wearing its name badge.
    tactics: Heads for the loudest noise. Each round with gunfire brings one more.
  riot-officer:
    name: Riot Officer
    icon: gas-mask
    health: 5
    level: beginner
    gear: [baton, ballistic-vest, riot-shield]
    description: One visor in a row of visors.
    tactics: Advances in line and herds people toward a dead end. Will not break ranks to give chase.
  mercenary:
    name: Mercenary
    icon: balaclava
    health: 6
    level: intermediate
    gear: [shotgun, knife, ballistic-vest]
    description: Nothing personal. It says so in the contract.
    tactics: Works in pairs, one firing while the other flanks. Listens to any better offer.
  secret-agent:
    name: Secret Agent
    icon: sunglasses
    health: 7
    level: advanced
    skills: { deception: 3, driving: 2 }
    gear: [pistol, custom-laptop]
    description: You have met her twice, under two names.
    tactics: Wants the briefcase, not the fight. Has an exit ready, and takes it at 3 health.
  crime-boss:
    name: Crime Boss
    icon: fedora
    health: 8
    level: intermediate
    scaling: 1
    skills: { intimidation: 3 }
    gear: [shotgun, ballistic-vest]
    abilities: [make-an-example]
    description: Asks after your mother, by name.
    tactics: Makes one generous offer first. Attacks on him are at disadvantage while any of his people stand.
  masked-stalker:
    name: Masked Stalker
    icon: jason-mask
    health: 10
    level: unskilled
    attacks: 2
    durable: 2
    gear: [chainsaw]
    abilities: [not-dead-yet]
    description: He never runs, and he is never far behind.
    tactics: Cuts the lights, then waits for the party to split up. If nobody watches the body, it is gone.
  strike-leader:
    name: Strike Leader
    icon: brodie-helmet
    health: 9
    level: advanced
    attacks: 2
    gear: [marksman-rifle, pistol, tactical-armor]
    abilities: [flash-grenade]
    description: She has a plan of the building, and of you.
    tactics: Gives up her attack to grant two allies advantage. Surrenders sooner than lose her team.
  specimen-twelve:
    name: Specimen Twelve
    icon: fleshy-mass
    health: 16
    level: advanced
    attacks: 3
    scaling: 1
    durable: 1
    gear: [rending-claws, thick-hide]
    abilities: [too-many-arms, regrow]
    description: The tank was built for specimen eleven.
    tactics: Strikes from the vents and drags one victim off. It cowers before anyone in a lab coat.
