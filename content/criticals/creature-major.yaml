folder: "Creatures: Major"
entries:
  cracked-ribs:
    name: Cracked Ribs
    icon: ribcage
    flavor: It only hurts when you breathe.
    effect: You cannot shout, or hold your breath.
    hinders: edge
  wrenched-shoulder:
    name: Wrenched Shoulder
    icon: arm-sling
    flavor: Something went out with a pop, and has not come back.
    effect: You cannot lift that arm above your head.
    hinders: check
    covers: attacks
  splitting-headache:
    name: Splitting Headache
    icon: brain-freeze
    flavor: Every thought has to squeeze past the pain.
    effect: Bright light and loud noise make you wince.
    hinders: check
    covers: others
  turned-ankle:
    name: Turned Ankle
    icon: tripwire
    flavor: The ground was not where you left it.
    effect: Tests to run, climb or jump are at disadvantage.
  broken-fingers:
    name: Broken Fingers
    icon: hand-bandage
    flavor: Two of them point somewhere new.
    effect: Buttons and knots need a friend.
    hinders: edge
    covers: others
  laid-open:
    name: Laid Open
    icon: broken-shield
    flavor: There is a gap in your guard, and everyone has seen it.
    effect: If you had no armor, the first attack against you in each fight has advantage.
    hinders: armor
  swollen-eye:
    name: Swollen Eye
    icon: one-eyed
    flavor: Half the world has closed for repairs.
    effect: Anyone can see that you have been in a fight.
    hinders: edge
    covers: attacks
  muffled-world:
    name: Muffled World
    icon: hearing-disabled
    flavor: Mouths move. All you get is one long, thin whine.
    effect: You hear nothing softer than a shout. Tests to notice danger are at disadvantage.
  red-trail:
    name: Red Trail
    icon: bleeding-wound
    flavor: It is not deep, but it will not close.
    effect: Anyone can follow you without a test. Your tests to hide are at disadvantage.
  flinch:
    name: The Flinch
    icon: worried-eyes
    flavor: Your body remembers that blow, and wants no second one.
    effect: Your first test in each fight is at disadvantage.
  jarred-jaw:
    name: Jarred Jaw
    icon: jawbone
    flavor: Your teeth no longer meet where they used to.
    effect: You speak three words at a time. Tests to persuade or command are at disadvantage.
  it-took-the-blow:
    name: It Took the Blow
    icon: shattered-sword
    flavor: You are glad of the crunch, until you see what made it.
    effect: Mark one piece of your gear as broken, the GM's choice. It works again when this card goes.
  short-of-breath:
    name: Short of Breath
    icon: lungs
    flavor: There is a whistle in your chest that was not there this morning.
    effect: On your turn you may move or act, but not both.
