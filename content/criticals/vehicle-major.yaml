folder: "Vehicles: Major"
entries:
  bent-steering:
    name: Bent Steering
    icon: ship-wheel
    flavor: Straight ahead is now a long, thoughtful curve.
    effect: The vehicle cannot be left to steer itself.
    hinders: check
    covers: others
  seized-mount:
    name: Seized Mount
    icon: cannon
    flavor: To aim, you have to point the whole machine.
    effect: Anyone can tell what the vehicle is aiming at.
    hinders: check
    covers: attacks
  peeled-open:
    name: Peeled Open
    icon: opened-food-can
    flavor: There is a new window, and nobody asked for it.
    effect: Foes can attack the crew through the gap, at disadvantage.
    hinders: armor
  the-shudders:
    name: The Shudders
    icon: vibrating-ball
    flavor: You feel it in your teeth, and it is getting worse.
    effect: Nothing aboard stays on a shelf.
    hinders: edge
  limping-along:
    name: Limping Along
    icon: turtle
    flavor: Full speed feels a lot like waiting.
    effect: Journeys take twice as long. Tests to chase or flee are at disadvantage.
  slow-leak:
    name: Slow Leak
    icon: leak
    flavor: Something that you need is marking your route behind you.
    effect: Anyone can follow the vehicle without a test. Its stores last one more journey.
  jammed-shut:
    name: Jammed Shut
    icon: closed-doors
    flavor: The way out has become part of the wall.
    effect: Getting in or out, or reaching the cargo, takes an action and a test.
  torn-fitting:
    name: Torn Fitting
    icon: unplugged
    flavor: You watch it tumble away and try to recall what it did.
    effect: Mark one piece of the vehicle's gear as broken, the GM's choice. It works again when this card goes.
  choking-fumes:
    name: Choking Fumes
    icon: fluffy-cloud
    flavor: Nobody can find where it comes from, or stop coughing.
    effect: Nobody can Rest aboard.
    hinders: edge
    covers: attacks
