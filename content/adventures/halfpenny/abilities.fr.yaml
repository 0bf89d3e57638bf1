entries:
  safety-briefing:
    name: Consignes de sécurité
    description: >-
      Elle vous explique, gentiment et en détail, ce que cette salle fait à vos os. Gardez votre sang-froid par un
      [[/test]]{test}, ou vous voilà [[/état secoué échec]]{secoué} pour un round.
  lock-out:
    name: Mise hors service
    description: >-
      Elle vous étiquette comme matériel défectueux. Qui est touché se retrouve cadenassé à une rambarde, et
      [[/état exposé]]{exposé} tant que personne ne renonce à une attaque pour le libérer.
  vent-the-core:
    name: Purge du cœur
    description: >-
      Au lieu d'attaquer, elle abaisse le levier rouge, et un feu blanc envahit la salle. Plongez derrière une console :
      [[/test Athlétisme dégâts=2]].
