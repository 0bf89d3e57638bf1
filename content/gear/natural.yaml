folder: Claws and hides | Griffes et carapaces
entries:
  bite:
    name: Bite | Morsure
    icon: fangs
    weapon: true
    description: Always to hand, so to speak. | L'arme qu'on n'oublie jamais chez soi.
  rending-claws:
    name: Rending Claws | Griffes acérées
    icon: claw-slashes
    weapon: true
    edge: 1
    vicious: 1
    description: They go in straight and come out sideways. | Elles entrent droit et ressortent de travers.
  crushing-limbs:
    name: Crushing Limbs | Membres broyeurs
    icon: fist
    weapon: true
    vicious: 2
    description: Slow, and as final as a landslide. | Lents, et sans appel comme un éboulement.
  withering-touch:
    name: Withering Touch | Toucher flétrissant
    icon: skeletal-hand
    weapon: true
    edge: 1
    disruptor: true
    description: It leaves a handprint, and years. | Il laisse une empreinte de main, et des années en plus.
  fiery-breath:
    name: Fiery Breath | Souffle ardent
    icon: dragon-breath
    weapon: true
    edge: 2
    vicious: 2
    description: Make it an area attack when the targets bunch up. | Faites-en une attaque de zone si les cibles se regroupent.
  thick-hide:
    name: Thick Hide | Cuir épais
    icon: animal-hide
    armor: 1
    description: Basic armor, home-grown. | Armure basique, faite maison.
  carapace:
    name: Carapace | Carapace
    icon: dorsal-scales
    armor: 2
    description: Advanced armor of scale, shell or stone. | Armure avancée, d'écaille, de chitine ou de pierre.
