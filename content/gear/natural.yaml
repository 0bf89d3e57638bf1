folder: Claws and hides
entries:
  bite:
    name: Bite
    icon: fangs
    natural: true
    weapon: true
    description: Always to hand, so to speak.
  rending-claws:
    name: Rending Claws
    icon: claw-slashes
    natural: true
    weapon: true
    edge: 1
    vicious: 1
    description: They go in straight and come out sideways.
  crushing-limbs:
    name: Crushing Limbs
    icon: fist
    natural: true
    weapon: true
    vicious: 2
    description: Slow, and as final as a landslide.
  withering-touch:
    name: Withering Touch
    icon: skeletal-hand
    natural: true
    weapon: true
    edge: 1
    disruptor: true
    description: It leaves a handprint, and years.
  fiery-breath:
    name: Fiery Breath
    icon: dragon-breath
    natural: true
    weapon: true
    edge: 2
    vicious: 2
    description: Make it an area attack when the targets bunch up.
  thick-hide:
    name: Thick Hide
    icon: animal-hide
    natural: true
    armor: 1
    description: Basic armor, home-grown.
  carapace:
    name: Carapace
    icon: dorsal-scales
    natural: true
    armor: 2
    description: Advanced armor of scale, shell or stone.
