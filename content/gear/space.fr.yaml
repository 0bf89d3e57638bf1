folder: Espace
entries:
  laser-pistol:
    name: Pistolet laser
    description: Sans danger pour la coque, moins pour l'équipage.
  pulse-rifle:
    name: Fusil à impulsions
    description: Réglementaire dans les deux camps de chaque guerre.
  plasma-cutter:
    name: Découpeur à plasma
    description: Un outil, du moins pour la douane.
  disruptor-pistol:
    name: Pistolet disrupteur
    description: Interdit sur quarante mondes, vendu sur chacun d'eux.
  phase-blade:
    name: Lame de phase
    description: Elle n'est tout à fait là qu'au moment de couper.
  singularity-lance:
    name: Lance à singularité
    description: Ses créateurs ont disparu. Ceci explique peut-être cela.
  vacuum-suit:
    name: Scaphandre
    description: Six heures d'air, et aucun moyen de se gratter.
  mag-boots:
    name: Bottes magnétiques
    description: Le bas, c'est là où vous posez les pieds.
  multitool:
    name: Multi-outil intelligent
    description: Il soupire quand vous choisissez le mauvais réglage.
  field-scanner:
    name: Scanner de terrain
    when: pour chercher de la vie ou de l'énergie
    description: Les bips se rapprochent.
  nanite-injector:
    name: Injecteur de nanites
    description: Un million de chirurgiens dans une seule aiguille.
  armored-suit:
    name: Combinaison blindée
    description: Armure basique, qui rebouche elle-même ses trous.
  power-armor:
    name: Armure assistée
    description: Armure avancée. Attention aux chambranles.
  deflector:
    name: Déflecteur
    description: Un éclair bleu, puis une odeur de fusible grillé.
