folder: Modern | Contemporain
entries:
  pistol:
    name: Pistol | Pistolet
    icon: pistol-gun
    weapon: true
    links: [shooting]
    description: Louder than you expect, every time. | Toujours plus bruyant qu'on ne s'y attend.
  crowbar:
    name: Crowbar | Pied-de-biche
    icon: crowbar
    weapon: true
    links: [fighting]
    description: The key to most doors. | La clé de presque toutes les portes.
  baton:
    name: Baton | Matraque
    icon: baton
    weapon: true
    links: [fighting]
    description: Comes with a two-hour training course. | Livrée avec deux heures de formation.
  shotgun:
    name: Shotgun | Fusil à pompe
    icon: sawed-off-shotgun
    weapon: true
    edge: 1
    vicious: 1
    links: [shooting]
    description: Aiming is more of a suggestion. | Viser reste facultatif.
  marksman-rifle:
    name: Marksman Rifle | Fusil de précision
    icon: winchester-rifle
    weapon: true
    edge: 2
    vicious: 1
    links: [shooting]
    description: The sound arrives second. | Le bruit n'arrive qu'après.
  chainsaw:
    name: Chainsaw | Tronçonneuse
    icon: chainsaw
    weapon: true
    vicious: 2
    links: [axes]
    description: Clumsy, until it touches something. | Peu maniable, jusqu'à ce qu'elle touche.
  flashlight:
    name: Flashlight | Lampe torche
    icon: flashlight
    description: The batteries last until it matters. | Les piles tiennent jusqu'au moment crucial.
  press-card:
    name: Press Card | Carte de presse
    icon: id-card
    links: [deception]
    description: Expired, but nobody reads that far. | Périmée, mais personne ne lit jusque-là.
  camera:
    name: Camera | Appareil photo
    icon: photo-camera
    edge: 1
    links: [investigation]
    when: when watching or studying a scene | pour surveiller ou étudier des lieux
    description: It catches what you only notice later. | Il saisit ce que vous ne remarquez qu'après.
  trauma-kit:
    name: Trauma Kit | Trousse d'urgence
    icon: first-aid-kit
    edge: 1
    links: [healing]
    description: Packed in the order in which you will panic. | Rangée dans l'ordre où vous allez paniquer.
  toolbox:
    name: Toolbox | Caisse à outils
    icon: toolbox
    links: [fixing-things, engineering]
    description: Every size but the one that you need. | Toutes les tailles, sauf la bonne.
  custom-laptop:
    name: Custom Laptop | Portable trafiqué
    icon: laptop
    edge: 2
    links: [hacking]
    description: Nothing on it is for sale anywhere. | Rien de ce qu'il contient ne se trouve dans le commerce.
  climbing-rig:
    name: Climbing Rig | Matériel d'escalade
    icon: grapple
    edge: 1
    links: [climbing]
    description: Sixty meters of second chances. | Soixante mètres de secondes chances.
  ballistic-vest:
    name: Ballistic Vest | Gilet pare-balles
    icon: kevlar-vest
    armor: 1
    description: Basic armor. It still leaves a bruise. | Armure basique. Le bleu, lui, est garanti.
  tactical-armor:
    name: Tactical Armor | Tenue d'assaut
    icon: kevlar
    armor: 2
    description: Advanced armor that somebody had to sign for. | Armure avancée, qu'on ne sort que contre signature.
  riot-shield:
    name: Riot Shield | Bouclier antiémeute
    icon: riot-shield
    shield: true
    description: You get to watch the blow arrive. | On voit très bien le coup arriver.
