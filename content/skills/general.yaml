folder: General skills
entries:
  acrobatics:
    name: Acrobatics
    icon: acrobatic
    description: Tumble, balance and land on your feet.
  animal-handling:
    name: Animal Handling
    icon: paw-heart
    description: Calm it, train it, keep your fingers.
  athletics:
    name: Athletics
    icon: sprint
    description: Run, jump, swim and lift.
  climbing:
    name: Climbing
    icon: mountain-climbing
    description: Every wall is a slow staircase.
  deception:
    name: Deception
    icon: duality-mask
    description: Lies, disguises and a straight face.
  diplomacy:
    name: Diplomacy
    icon: shaking-hands
    description: Find the deal that both sides can live with.
  driving:
    name: Driving
    icon: steering-wheel
    description: Anything on wheels, faster than is wise.
  engineering:
    name: Engineering
    icon: gears
    heals: vehicles
    description: Know why it stands, and where to push.
  fixing-things:
    name: Fixing Things
    icon: auto-repair
    heals: vehicles
    description: It will hold until you get home.
  gambling:
    name: Gambling
    icon: rolling-dices
    description: Read the odds, the table and the cheat.
  hacking:
    name: Hacking
    icon: laptop
    description: Persuade a machine that you belong.
  healing:
    name: Healing
    icon: healing
    heals: creatures
    description: Stop the bleeding and set the bone.
  intimidation:
    name: Intimidation
    icon: angry-eyes
    description: Win the fight before it starts.
  investigation:
    name: Investigation
    icon: magnifying-glass
    description: Ask the question that nobody wants asked.
  lockpicking:
    name: Lockpicking
    icon: padlock-open
    description: Locks, safes and traps, quietly.
  lore:
    name: Lore
    icon: open-book
    description: You read about this once.
  navigation:
    name: Navigation
    icon: compass
    description: Get there by map, star or instinct.
  perception:
    name: Perception
    icon: eye-target
    description: Notice it a moment before it matters.
  performance:
    name: Performance
    icon: drama-masks
    description: Hold a room with a song or a story.
  piloting:
    name: Piloting
    icon: jet-fighter
    description: Take off, and above all land.
  riding:
    name: Riding
    icon: horse-head
    description: Stay on, whatever it is.
  sailing:
    name: Sailing
    icon: sailboat
    description: Bargain with wind and tide.
  science:
    name: Science
    icon: erlenmeyer
    description: Measure it, name it, then stand well back.
  sneaking:
    name: Sneaking
    icon: footsteps
    description: Get past without a sound.
  stealth:
    name: Stealth
    icon: hidden
    description: Be where nobody is looking.
  streetwise:
    name: Streetwise
    icon: modern-city
    description: You know someone who knows someone.
  survival:
    name: Survival
    icon: campfire
    description: Find water, shelter and the safe way across.
  tracking:
    name: Tracking
    icon: boot-prints
    description: Read who passed, when, and in what hurry.
