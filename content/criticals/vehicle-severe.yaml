folder: "Vehicles: Severe"
entries:
  going-nowhere:
    name: Going Nowhere
    icon: anchor
    flavor: Whatever made it go has gone on without you.
    effect: The vehicle can only drift, coast or be towed.
    hinders: check
    covers: others
  broken-back:
    name: Broken Back
    icon: edge-crack
    flavor: The front and the rear are no longer on speaking terms.
    effect: The vehicle cannot tow anything.
    hinders: check
  spreading-flames:
    name: Spreading Flames
    icon: wildfires
    flavor: The wall is warm. Then it is hot. Then it is orange.
    effect: The vehicle loses 1 hull at the end of each round in which nobody spent an action on the fire.
  runaway:
    name: Runaway
    icon: speedometer
    flavor: The good news is that it has never gone this fast.
    effect: The vehicle cannot slow down, and stopping it costs 2 hull.
    hinders: edge
  stripped-to-the-ribs:
    name: Stripped to the Ribs
    icon: ribcage
    flavor: The outside is now on both sides.
    effect: The crew have no cover from attacks or from whatever is out there.
    hinders: armor
  teeth-pulled:
    name: Teeth Pulled
    icon: broken-axe
    flavor: Where the weapons were, there is a very clean hole.
    effect: Each attack that fails costs the vehicle 1 hull.
    hinders: check
    covers: attacks
  wrecked-helm:
    name: Wrecked Helm
    icon: lever
    flavor: The controls come away in your hands.
    effect: Steering takes two people, and both their actions.
    hinders: edge
    covers: others
