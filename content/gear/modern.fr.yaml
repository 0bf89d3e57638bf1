folder: Contemporain
entries:
  pistol:
    name: Pistolet
    description: Toujours plus bruyant qu'on ne s'y attend.
  crowbar:
    name: Pied-de-biche
    description: La clé de presque toutes les portes.
  baton:
    name: Matraque
    description: Livrée avec deux heures de formation.
  shotgun:
    name: Fusil à pompe
    description: Viser reste facultatif.
  marksman-rifle:
    name: Fusil de précision
    description: Le bruit n'arrive qu'après.
  chainsaw:
    name: Tronçonneuse
    description: Peu maniable, jusqu'à ce qu'elle touche.
  flashlight:
    name: Lampe torche
    description: Les piles tiennent jusqu'au moment crucial.
  press-card:
    name: Carte de presse
    description: Périmée, mais personne ne lit jusque-là.
  camera:
    name: Appareil photo
    when: pour surveiller ou étudier des lieux
    description: Il saisit ce que vous ne remarquez qu'après.
  trauma-kit:
    name: Trousse d'urgence
    description: Rangée dans l'ordre où vous allez paniquer.
  toolbox:
    name: Caisse à outils
    description: Toutes les tailles, sauf la bonne.
  custom-laptop:
    name: Portable trafiqué
    description: Rien de ce qu'il contient ne se trouve dans le commerce.
  climbing-rig:
    name: Matériel d'escalade
    description: Soixante mètres de secondes chances.
  ballistic-vest:
    name: Gilet pare-balles
    description: Armure basique. Le bleu, lui, est garanti.
  tactical-armor:
    name: Tenue d'assaut
    description: Armure avancée, qu'on ne sort que contre signature.
  riot-shield:
    name: Bouclier antiémeute
    description: On voit très bien le coup arriver.
