folder: Modern | Contemporain
entries:
  street-tough:
    name: Street Tough | Petite frappe
    icon: hoodie
    health: 2
    level: unskilled
    gear: [crowbar]
    description: Paid fifty now, and fifty after. | Cinquante d'avance, cinquante après.
    tactics:
      en: Brave while the gang outnumbers the party, and not a moment longer.
      fr: Courageux tant que la bande est en surnombre, et pas une seconde de plus.
  guard-dog:
    name: Guard Dog | Chien de garde
    icon: hound
    health: 2
    level: beginner
    skills: { perception: 3 }
    gear: [bite]
    description: The chain is longer than it looks. | La chaîne est plus longue qu'elle n'en a l'air.
    tactics:
      en: Barks for a round, then takes a sleeve and hangs on. Can be bought with a sandwich.
      fr: Aboie pendant un round, puis saisit une manche et ne lâche plus. S'achète avec un sandwich.
  night-guard:
    name: Night Guard | Veilleur de nuit
    icon: police-officer-head
    health: 3
    level: beginner
    gear: [baton, flashlight]
    description: Two hours from the end of a quiet shift. | Plus que deux heures avant la fin d'une ronde tranquille.
    tactics:
      en: Goes for the radio before the baton. Help arrives three rounds after the call.
      fr: Saisit sa radio avant sa matraque. Les renforts arrivent trois rounds après l'appel.
  sniper:
    name: Sniper | Tireuse embusquée
    icon: dead-eye
    health: 3
    level: advanced
    skills: { stealth: 3 }
    gear: [marksman-rifle]
    description: A glint on a roof, if you are lucky. | Un reflet sur un toit, si vous avez de la chance.
    tactics:
      en: Cannot be attacked until someone passes a test to spot her. Moves after every second shot.
      fr: Impossible de l'attaquer avant d'avoir réussi un test pour la repérer. Change de poste tous les deux tirs.
  walking-corpse:
    name: Walking Corpse | Mort qui marche
    icon: shambling-zombie
    health: 4
    level: unskilled
    durable: 1
    gear: [bite]
    description: Still wearing its name badge. | Il porte encore son badge.
    tactics:
      en: Heads for the loudest noise. Each round with gunfire brings one more.
      fr: Se dirige vers le bruit le plus fort. Chaque round de fusillade en attire un de plus.
  riot-officer:
    name: Riot Officer | Policier antiémeute
    icon: gas-mask
    health: 5
    level: beginner
    gear: [baton, ballistic-vest, riot-shield]
    description: One visor in a row of visors. | Une visière parmi d'autres visières.
    tactics:
      en: Advances in line and herds people toward a dead end. Will not break ranks to give chase.
      fr: Avance en ligne et rabat les gens vers une impasse. Ne rompt jamais les rangs pour poursuivre.
  mercenary:
    name: Mercenary | Mercenaire
    icon: balaclava
    health: 6
    level: intermediate
    gear: [shotgun, knife, ballistic-vest]
    description: Nothing personal. It says so in the contract. | Rien de personnel. C'est écrit dans le contrat.
    tactics:
      en: Works in pairs, one firing while the other flanks. Listens to any better offer.
      fr: Opère en binôme, l'un tire pendant que l'autre contourne. Écoute toute offre plus généreuse.
  secret-agent:
    name: Secret Agent | Agente secrète
    icon: sunglasses
    health: 7
    level: advanced
    skills: { deception: 3, driving: 2 }
    gear: [pistol, custom-laptop]
    description: You have met her twice, under two names. | Vous l'avez déjà croisée deux fois, sous deux noms.
    tactics:
      en: Wants the briefcase, not the fight. Has an exit ready, and takes it at 3 health.
      fr: Veut la mallette, pas la bagarre. A prévu sa sortie, et la prend à 3 de santé.
  crime-boss:
    name: Crime Boss | Parrain
    icon: fedora
    health: 8
    level: intermediate
    scaling: 1
    skills: { intimidation: 3 }
    gear: [shotgun, ballistic-vest]
    description: Asks after your mother, by name. | Il demande des nouvelles de votre mère, par son prénom.
    tactics:
      en: Makes one generous offer first. Attacks on him are at disadvantage while any of his people stand.
      fr: Commence par une offre généreuse. On l'attaque avec désavantage tant qu'un de ses hommes est debout.
  masked-stalker:
    name: Masked Stalker | Tueur masqué
    icon: jason-mask
    health: 10
    level: unskilled
    durable: 2
    gear: [chainsaw]
    description: He never runs, and he is never far behind. | Il ne court jamais, et il n'est jamais loin.
    tactics:
      en: Cuts the lights, then waits for the party to split up. If nobody watches the body, it is gone.
      fr: Coupe le courant, puis attend que le groupe se sépare. Si personne ne surveille le corps, il disparaît.
  strike-leader:
    name: Strike Leader | Cheffe de commando
    icon: brodie-helmet
    health: 9
    level: advanced
    gear: [marksman-rifle, pistol, tactical-armor]
    description: She has a plan of the building, and of you. | Elle a le plan du bâtiment, et votre dossier.
    tactics:
      en: Gives up her attack to grant two allies advantage. Surrenders sooner than lose her team.
      fr: Renonce à son attaque pour donner l'avantage à deux alliés. Préfère se rendre que perdre son équipe.
  specimen-twelve:
    name: Specimen Twelve | Spécimen douze
    icon: fleshy-mass
    health: 12
    level: intermediate
    scaling: 1
    durable: 1
    gear: [rending-claws, thick-hide]
    description: The tank was built for specimen eleven. | La cuve avait été prévue pour le spécimen onze.
    tactics:
      en: Strikes from the vents and drags one victim off. It cowers before anyone in a lab coat.
      fr: Surgit des conduits et emporte une victime. Se recroqueville devant quiconque porte une blouse blanche.
