folder: "Véhicules : majeures"
entries:
  bent-steering:
    name: Direction faussée
    flavor: La ligne droite est devenue une longue courbe pensive.
    effect: Un dé de Test de moins aux tests autres que les attaques.
  seized-mount:
    name: Affût grippé
    flavor: Pour viser, il faut tourner tout l'engin.
    effect: Un dé de Test de moins aux attaques.
  peeled-open:
    name: Flanc épluché
    flavor: Il y a une nouvelle fenêtre, que personne n'avait demandée.
    effect: Un point d'armure de moins. Par la brèche, les ennemis peuvent attaquer l'équipage, avec désavantage.
  the-shudders:
    name: La tremblote
    flavor: Vous la sentez jusque dans les dents, et ça empire.
    effect: Un dé d'Atout de moins à tous les tests.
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
    effect: Un dé d'Atout de moins aux attaques. Aucun Repos n'est possible à bord.
