folder: "Vehicles: Minor | Véhicules : mineures"
entries:
  hard-lurch:
    name: Hard Lurch | Embardée
    icon: car-wheel
    flavor: The floor tries a turn as a wall. | Le plancher se prend un instant pour un mur.
    effect: The next test made with this vehicle is at disadvantage. | Le prochain test de ce véhicule se fait avec désavantage.
  cargo-adrift:
    name: Cargo Adrift | Cargaison en balade
    icon: cargo-crate
    flavor: Everything that was tied down has changed its mind. | Tout ce qui était arrimé a changé d'avis.
    effect:
      en: Someone aboard spends their next action on the load, or a piece of it is lost.
      fr: Quelqu'un à bord consacre sa prochaine action au chargement, sinon une partie en est perdue.
  flank-exposed:
    name: Flank Exposed | Flanc offert
    icon: targeted
    flavor: You slew around and show them your softest side. | Vous pivotez et leur présentez votre côté le plus tendre.
    effect: The next attack against this vehicle has advantage. | La prochaine attaque contre ce véhicule se fait avec avantage.
  stutter:
    name: Stutter | Raté
    icon: snail
    flavor: A cough, a dreadful silence, and then it goes on. | Un hoquet, un silence affreux, puis ça repart.
    effect:
      en: The vehicle can neither close in nor pull away until the end of its next turn.
      fr: Le véhicule ne peut ni se rapprocher ni s'éloigner avant la fin de son prochain tour.
  thrown-from-the-post:
    name: Thrown from the Post | Poste abandonné
    icon: falling
    flavor: The seat is still there. Its occupant is not. | Le siège est toujours là. Son occupant, non.
    effect:
      en: The GM picks one of the crew, who spends their next action getting back.
      fr: Le MJ désigne un membre d'équipage, qui passe sa prochaine action à regagner son poste.
  ruined-paintwork:
    name: Ruined Paintwork | Peinture fichue
    icon: large-paint-brush
    flavor: A long shriek down one side, and half the name is gone. | Un long crissement sur le flanc, et la moitié du nom a disparu.
    effect: No harm done. Say what the name reads now. | Rien de grave. Dites ce qu'on lit désormais sur la coque.
  shaken-sights:
    name: Shaken Sights | Visée déréglée
    icon: crosshair
    flavor: Everything lands a little to the left. | Tout part un peu trop à gauche.
    effect: One Edge die fewer on attacks. | Un dé d'Atout de moins aux attaques.
    hinders: edge
    covers: attacks
  fouled-view:
    name: Fouled View | Vue bouchée
    icon: fog
    flavor: The way ahead is now a matter of opinion. | La route à suivre devient affaire d'opinion.
    effect: One Edge die fewer on tests other than attacks. | Un dé d'Atout de moins aux tests autres que les attaques.
    hinders: edge
    covers: others
  flapping-panel:
    name: Flapping Panel | Panneau battant
    icon: metal-plate
    flavor: It bangs and bangs, and holds by one corner. | Il claque, il claque, et ne tient plus que par un coin.
    effect: One armor point fewer. | Un point d'armure de moins.
    hinders: armor
