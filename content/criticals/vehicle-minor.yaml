folder: "Vehicles: Minor"
entries:
  hard-lurch:
    name: Hard Lurch
    icon: car-wheel
    flavor: The floor tries a turn as a wall.
    effect: The next test made with this vehicle is at disadvantage.
  cargo-adrift:
    name: Cargo Adrift
    icon: cargo-crate
    flavor: Everything that was tied down has changed its mind.
    effect: Someone aboard spends their next action on the load, or a piece of it is lost.
  flank-exposed:
    name: Flank Exposed
    icon: targeted
    flavor: You slew around and show them your softest side.
    effect: The next attack against this vehicle has advantage.
  stutter:
    name: Stutter
    icon: snail
    flavor: A cough, a dreadful silence, and then it goes on.
    effect: The vehicle can neither close in nor pull away until the end of its next turn.
  thrown-from-the-post:
    name: Thrown from the Post
    icon: falling
    flavor: The seat is still there. Its occupant is not.
    effect: The GM picks one of the crew, who spends their next action getting back.
  ruined-paintwork:
    name: Ruined Paintwork
    icon: large-paint-brush
    flavor: A long shriek down one side, and half the name is gone.
    effect: No harm done. Say what the name reads now.
  shaken-sights:
    name: Shaken Sights
    icon: crosshair
    flavor: Everything lands a little to the left.
    effect: There is no time to set them right in a fight.
    hinders: edge
    covers: attacks
  fouled-view:
    name: Fouled View
    icon: fog
    flavor: The way ahead is now a matter of opinion.
    effect: Someone must lean out to read a sign.
    hinders: edge
    covers: others
  flapping-panel:
    name: Flapping Panel
    icon: metal-plate
    flavor: It bangs and bangs, and holds by one corner.
    effect: Everyone hears the vehicle coming.
    hinders: armor
