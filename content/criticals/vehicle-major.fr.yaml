folder: "Véhicules : majeures"
entries:
  bent-steering:
    name: Direction faussée
    flavor: La ligne droite est devenue une longue courbe pensive.
    effect: Impossible de lâcher les commandes du véhicule.
  seized-mount:
    name: Affût grippé
    flavor: Pour viser, il faut tourner tout l'engin.
    effect: Tout le monde voit ce que vise le véhicule.
  peeled-open:
    name: Flanc épluché
    flavor: Il y a une nouvelle fenêtre, que personne n'avait demandée.
    effect: Par la brèche, les ennemis peuvent attaquer l'équipage, avec désavantage.
  the-shudders:
    name: La tremblote
    flavor: Vous la sentez jusque dans les dents, et ça empire.
    effect: À bord, plus rien ne tient sur une étagère.
  limping-along:
    name: Allure d'escargot
    flavor: La pleine vitesse ressemble beaucoup à de l'attente.
    effect: Les trajets durent deux fois plus longtemps. Les tests de poursuite ou de fuite se font avec désavantage.
  slow-leak:
    name: Fuite sournoise
    flavor: Ce dont vous avez besoin se répand dans votre sillage.
    effect: N'importe qui suit le véhicule sans test. Ses réserves ne tiendront plus qu'un trajet.
  jammed-shut:
    name: Issue coincée
    flavor: La sortie fait désormais partie du décor.
    effect: Monter, descendre ou atteindre la cargaison demande une action et un test.
  torn-fitting:
    name: Pièce arrachée
    flavor: Vous la regardez s'éloigner en cherchant à quoi elle servait.
    effect: Marquez comme cassé un équipement du véhicule, au choix du MJ. Il refonctionne quand cette carte s'en va.
  choking-fumes:
    name: Fumée âcre
    flavor: Personne ne trouve d'où elle vient, et tout le monde tousse.
    effect: Aucun Repos n'est possible à bord.
