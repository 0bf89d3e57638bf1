folder: Space | Espace
entries:
  laser-pistol:
    name: Laser Pistol | Pistolet laser
    icon: ray-gun
    weapon: true
    links: [shooting]
    description: Safe for hulls, less so for people. | Sans danger pour la coque, moins pour l'équipage.
  pulse-rifle:
    name: Pulse Rifle | Fusil à impulsions
    icon: blaster
    weapon: true
    edge: 1
    links: [shooting]
    description: Standard issue on both sides of every war. | Réglementaire dans les deux camps de chaque guerre.
  plasma-cutter:
    name: Plasma Cutter | Découpeur à plasma
    icon: laser-sparks
    weapon: true
    vicious: 1
    links: [fighting, engineering]
    description: A tool, as far as customs is concerned. | Un outil, du moins pour la douane.
  disruptor-pistol:
    name: Disruptor Pistol | Pistolet disrupteur
    icon: bolter-gun
    weapon: true
    edge: 1
    disruptor: true
    links: [shooting]
    description: Banned on forty worlds, sold on all of them. | Interdit sur quarante mondes, vendu sur chacun d'eux.
  phase-blade:
    name: Phase Blade | Lame de phase
    icon: energy-sword
    weapon: true
    edge: 2
    disruptor: true
    links: [swords]
    description: It is not entirely here until it cuts. | Elle n'est tout à fait là qu'au moment de couper.
  singularity-lance:
    name: Singularity Lance | Lance à singularité
    icon: black-hole-bolas
    weapon: true
    edge: 3
    disruptor: true
    vicious: 1
    links: [shooting]
    description: Its makers are gone. This may be why. | Ses créateurs ont disparu. Ceci explique peut-être cela.
  vacuum-suit:
    name: Vacuum Suit | Scaphandre
    icon: space-suit
    description: Six hours of air, and no way to scratch. | Six heures d'air, et aucun moyen de se gratter.
  mag-boots:
    name: Mag Boots | Bottes magnétiques
    icon: steeltoe-boots
    links: [climbing]
    description: Down is wherever you put your feet. | Le bas, c'est là où vous posez les pieds.
  multitool:
    name: Smart Multitool | Multi-outil intelligent
    icon: swiss-army-knife
    edge: 1
    links: [engineering, fixing-things]
    description: It sighs when you pick the wrong setting. | Il soupire quand vous choisissez le mauvais réglage.
  field-scanner:
    name: Field Scanner | Scanner de terrain
    icon: radar-sweep
    edge: 1
    links: [science, perception]
    when: when searching for life or power | pour chercher de la vie ou de l'énergie
    description: The beeps get closer together. | Les bips se rapprochent.
  nanite-injector:
    name: Nanite Injector | Injecteur de nanites
    icon: syringe
    edge: 3
    links: [healing]
    description: A million surgeons in one needle. | Un million de chirurgiens dans une seule aiguille.
  armored-suit:
    name: Armored Suit | Combinaison blindée
    icon: chest-armor
    armor: 1
    description: Basic armor that seals its own holes. | Armure basique, qui rebouche elle-même ses trous.
  power-armor:
    name: Power Armor | Armure assistée
    icon: shoulder-armor
    armor: 2
    description: Advanced armor. Mind the door frames. | Armure avancée. Attention aux chambranles.
  deflector:
    name: Deflector | Déflecteur
    icon: energy-shield
    shield: true
    description: One blue flash, then a smell of burnt fuse. | Un éclair bleu, puis une odeur de fusible grillé.
