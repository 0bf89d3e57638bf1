folder: Space
entries:
  laser-pistol:
    name: Laser Pistol
    icon: ray-gun
    weapon: true
    links: [shooting]
    description: Safe for hulls, less so for people.
  pulse-rifle:
    name: Pulse Rifle
    icon: blaster
    weapon: true
    edge: 1
    links: [shooting]
    description: Standard issue on both sides of every war.
  plasma-cutter:
    name: Plasma Cutter
    icon: laser-sparks
    weapon: true
    vicious: 1
    links: [fighting, engineering]
    description: A tool, as far as customs is concerned.
  disruptor-pistol:
    name: Disruptor Pistol
    icon: bolter-gun
    weapon: true
    edge: 1
    disruptor: true
    links: [shooting]
    description: Banned on forty worlds, sold on all of them.
  phase-blade:
    name: Phase Blade
    icon: energy-sword
    weapon: true
    edge: 2
    disruptor: true
    links: [swords]
    description: It is not entirely here until it cuts.
  singularity-lance:
    name: Singularity Lance
    icon: black-hole-bolas
    weapon: true
    edge: 3
    disruptor: true
    vicious: 1
    links: [shooting]
    description: Its makers are gone. This may be why.
  vacuum-suit:
    name: Vacuum Suit
    icon: space-suit
    description: Six hours of air, and no way to scratch.
  mag-boots:
    name: Mag Boots
    icon: steeltoe-boots
    links: [climbing]
    description: Down is wherever you put your feet.
  multitool:
    name: Smart Multitool
    icon: swiss-army-knife
    heals: vehicles
    edge: 1
    links: [engineering, fixing-things]
    description: It sighs when you pick the wrong setting.
  field-scanner:
    name: Field Scanner
    icon: radar-sweep
    edge: 1
    links: [science, perception]
    when: when searching for life or power
    description: The beeps get closer together.
  nanite-injector:
    name: Nanite Injector
    icon: syringe
    heals: creatures
    edge: 3
    links: [healing]
    description: A million surgeons in one needle.
  armored-suit:
    name: Armored Suit
    icon: chest-armor
    armor: 1
    description: Basic armor that seals its own holes.
  power-armor:
    name: Power Armor
    icon: shoulder-armor
    armor: 2
    description: Advanced armor. Mind the door frames.
  deflector:
    name: Deflector
    icon: energy-shield
    shield: true
    description: One blue flash, then a smell of burnt fuse.
