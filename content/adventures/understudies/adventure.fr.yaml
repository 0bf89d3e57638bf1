entries:
  understudies:
    name: Les Doublures
    caption: Une aventure Roll for Fudge pour 2 à 5 joueurs, en une heure environ.
    description: >-
      Les comédiens sont partis, la salle est pleine et une chèvre mange l'unique exemplaire de la pièce. Si personne ne
      joue ce soir, le théâtre ferme pour de bon. Vous, ici, vous passez le balai. Ça ne doit pas être sorcier.
    scene:
      name: La Lanterne de fer-blanc
