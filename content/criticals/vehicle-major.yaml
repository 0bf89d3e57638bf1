folder: "Vehicles: Major | Véhicules : majeures"
entries:
  bent-steering:
    name: Bent Steering | Direction faussée
    icon: ship-wheel
    flavor: Straight ahead is now a long, thoughtful curve. | La ligne droite est devenue une longue courbe pensive.
    effect: One Check die fewer on tests other than attacks. | Un dé de Test de moins aux tests autres que les attaques.
    hinders: check
    covers: others
  seized-mount:
    name: Seized Mount | Affût grippé
    icon: cannon
    flavor: To aim, you have to point the whole machine. | Pour viser, il faut tourner tout l'engin.
    effect: One Check die fewer on attacks. | Un dé de Test de moins aux attaques.
    hinders: check
    covers: attacks
  peeled-open:
    name: Peeled Open | Flanc épluché
    icon: opened-food-can
    flavor: There is a new window, and nobody asked for it. | Il y a une nouvelle fenêtre, que personne n'avait demandée.
    effect:
      en: One armor point fewer. Foes can attack the crew through the gap, at disadvantage.
      fr: Un point d'armure de moins. Par la brèche, les ennemis peuvent attaquer l'équipage, avec désavantage.
    hinders: armor
  the-shudders:
    name: The Shudders | La tremblote
    icon: vibrating-ball
    flavor: You feel it in your teeth, and it is getting worse. | Vous la sentez jusque dans les dents, et ça empire.
    effect: One Edge die fewer on all tests. | Un dé d'Atout de moins à tous les tests.
    hinders: edge
  limping-along:
    name: Limping Along | Allure d'escargot
    icon: turtle
    flavor: Full speed feels a lot like waiting. | La pleine vitesse ressemble beaucoup à de l'attente.
    effect:
      en: Journeys take twice as long. Tests to chase or flee are at disadvantage.
      fr: Les trajets durent deux fois plus longtemps. Les tests de poursuite ou de fuite se font avec désavantage.
  slow-leak:
    name: Slow Leak | Fuite sournoise
    icon: leak
    flavor: Something that you need is marking your route behind you. | Ce dont vous avez besoin se répand dans votre sillage.
    effect:
      en: Anyone can follow the vehicle without a test. Its stores last one more journey.
      fr: N'importe qui suit le véhicule sans test. Ses réserves ne tiendront plus qu'un trajet.
  jammed-shut:
    name: Jammed Shut | Issue coincée
    icon: closed-doors
    flavor: The way out has become part of the wall. | La sortie fait désormais partie du décor.
    effect:
      en: Getting in or out, or reaching the cargo, takes an action and a test.
      fr: Monter, descendre ou atteindre la cargaison demande une action et un test.
  torn-fitting:
    name: Torn Fitting | Pièce arrachée
    icon: unplugged
    flavor: You watch it tumble away and try to recall what it did. | Vous la regardez s'éloigner en cherchant à quoi elle servait.
    effect:
      en: Mark one piece of the vehicle's gear as broken, the GM's choice. It works again when this card goes.
      fr: Marquez comme cassé un équipement du véhicule, au choix du MJ. Il refonctionne quand cette carte s'en va.
  choking-fumes:
    name: Choking Fumes | Fumée âcre
    icon: fluffy-cloud
    flavor: Nobody can find where it comes from, or stop coughing. | Personne ne trouve d'où elle vient, et tout le monde tousse.
    effect: One Edge die fewer on attacks. Nobody can Rest aboard. | Un dé d'Atout de moins aux attaques. Aucun Repos n'est possible à bord.
    hinders: edge
    covers: attacks
