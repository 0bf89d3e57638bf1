folder: Space
entries:
  hull-mite:
    name: Hull Mite
    icon: mite
    health: 1
    level: unskilled
    gear: [bite, thick-hide]
    description: That ticking in the wall is chewing.
    tactics: Comes by the dozen and prefers gear to flesh. Follows any live battery, even out of an airlock.
  security-drone:
    name: Security Drone
    icon: delivery-drone
    health: 2
    level: beginner
    gear: [laser-pistol]
    description: It thanks you for your cooperation in advance.
    tactics: Gives exactly two warnings. A Hacking test turns it on its owners for a round.
  sentry-turret:
    name: Sentry Turret
    icon: sentry-gun
    health: 3
    level: intermediate
    gear: [pulse-rifle, reinforced-hull]
    description: A red dot strolls across your chest.
    tactics: Fires at whatever moved last, thrown boots included. It cannot aim straight up.
  void-pirate:
    name: Void Pirate
    icon: pirate-skull
    health: 4
    level: beginner
    gear: [laser-pistol, plasma-cutter, mag-boots]
    description: No two parts of that suit came from the same wreck.
    tactics: Cuts in where there is no door and switches off the gravity. Leaves as soon as the cargo does.
  spore-host:
    name: Spore Host
    icon: mushroom-gills
    health: 5
    level: unskilled
    gear: [withering-touch]
    description: The missing botanist, smiling and in bloom.
    tactics: Only wants a hug. Cold stops it for a round, and the person inside can still be saved.
  fleet-marine:
    name: Fleet Marine
    icon: astronaut-helmet
    health: 5
    level: intermediate
    gear: [pulse-rifle, armored-suit]
    description: Nineteen years old and a long way from home.
    tactics: Takes cover and holds the corridor. Obeys anyone who sounds enough like an officer.
  bounty-hunter:
    name: Bounty Hunter
    icon: android-mask
    health: 7
    level: advanced
    skills: { tracking: 3 }
    gear: [disruptor-pistol, armored-suit, deflector]
    description: She checks your face against a picture, and nods.
    tactics: Wants one character, alive, and ignores the others until they get in the way.
  rogue-loader:
    name: Rogue Loader
    icon: mecha-head
    health: 9
    level: unskilled
    durable: 1
    gear: [crushing-limbs, reinforced-hull]
    abilities: [compact]
    description: It has classed you as freight.
    tactics: Grabs, folds and stacks. It will not touch anything labeled as fragile.
  duct-stalker:
    name: Duct Stalker
    icon: alien-bug
    health: 8
    level: intermediate
    skills: { stealth: 3 }
    gear: [rending-claws, thick-hide]
    abilities: [from-above]
    description: The scanner says that it is in this room.
    tactics: Attacks once with advantage, then vanishes into the ceiling. Heat drives it into the open.
  star-inquisitor:
    name: Star Inquisitor
    icon: cowled
    health: 10
    level: advanced
    attacks: 2
    scaling: 1
    gear: [phase-blade, power-armor]
    abilities: [confess]
    description: He has already written the verdict.
    tactics: Names one character's secret each round, and offers pardon to the first who turns on the rest.
  hive-queen:
    name: Hive Queen
    icon: alien-stare
    health: 13
    level: beginner
    attacks: 2
    scaling: 2
    durable: 1
    gear: [rending-claws, carapace]
    abilities: [acid-spray]
    description: The far wall of the cargo bay breathes in.
    tactics: Cannot move, but hatches a Hull Mite every round. Threaten the eggs, and she listens.
  ancient-war-machine:
    name: Ancient War Machine
    icon: battle-mech
    health: 15
    level: advanced
    attacks: 3
    scaling: 2
    durable: 3
    gear: [singularity-lance, heavy-plating, deflector]
    abilities: [target-lock, barrage]
    description: Nobody told it that the war is over, or that its makers are.
    tactics: Marks a target one round and fires the next. Proof of the peace would stop it faster than any gun.
