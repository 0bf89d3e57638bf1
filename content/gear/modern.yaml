folder: Modern
entries:
  pistol:
    name: Pistol
    icon: pistol-gun
    weapon: true
    links: [shooting]
    description: Louder than you expect, every time.
  crowbar:
    name: Crowbar
    icon: crowbar
    weapon: true
    links: [fighting]
    description: The key to most doors.
  baton:
    name: Baton
    icon: baton
    weapon: true
    links: [fighting]
    description: Comes with a two-hour training course.
  shotgun:
    name: Shotgun
    icon: sawed-off-shotgun
    weapon: true
    edge: 1
    vicious: 1
    links: [shooting]
    description: Aiming is more of a suggestion.
  marksman-rifle:
    name: Marksman Rifle
    icon: winchester-rifle
    weapon: true
    edge: 2
    vicious: 1
    links: [shooting]
    description: The sound arrives second.
  chainsaw:
    name: Chainsaw
    icon: chainsaw
    weapon: true
    vicious: 2
    links: [axes]
    description: Clumsy, until it touches something.
  flashlight:
    name: Flashlight
    icon: flashlight
    description: The batteries last until it matters.
  press-card:
    name: Press Card
    icon: id-card
    links: [deception]
    description: Expired, but nobody reads that far.
  camera:
    name: Camera
    icon: photo-camera
    edge: 1
    links: [investigation]
    when: when watching or studying a scene
    description: It catches what you only notice later.
  trauma-kit:
    name: Trauma Kit
    icon: first-aid-kit
    heals: creatures
    edge: 1
    links: [healing]
    description: Packed in the order in which you will panic.
  toolbox:
    name: Toolbox
    icon: toolbox
    heals: vehicles
    links: [fixing-things, engineering]
    description: Every size but the one that you need.
  custom-laptop:
    name: Custom Laptop
    icon: laptop
    edge: 2
    links: [hacking]
    description: Nothing on it is for sale anywhere.
  climbing-rig:
    name: Climbing Rig
    icon: grapple
    edge: 1
    links: [climbing]
    description: Sixty meters of second chances.
  ballistic-vest:
    name: Ballistic Vest
    icon: kevlar-vest
    armor: 1
    description: Basic armor. It still leaves a bruise.
  tactical-armor:
    name: Tactical Armor
    icon: kevlar
    armor: 2
    description: Advanced armor that somebody had to sign for.
  riot-shield:
    name: Riot Shield
    icon: riot-shield
    shield: true
    description: You get to watch the blow arrive.
