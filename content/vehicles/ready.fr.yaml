entries:
  mule-cart:
    name: Charrette à mule
    description: Quatre places, ou deux cachées sous les navets.
  war-wagon:
    name: Chariot de guerre
    description: Un petit fort capable de s'enfuir.
  galleon:
    name: Galion
    description: Trois mâts, quatre-vingt-dix matelots et un pavillon pour chaque occasion.
  airship:
    name: Dirigeable
    description: Majestueux, silencieux et strictement non-fumeurs.
  motorcycle:
    name: Moto
    description: Elle passe là où les poursuivants ne passent pas.
  getaway-car:
    name: Voiture de cavale
    description: Grise, quelconque et très, très rapide.
  armored-truck:
    name: Fourgon blindé
    description: Un coffre-fort sur roues, et qui a mauvais caractère.
  helicopter:
    name: Hélicoptère
    description: Il vous dépose partout, mais jamais discrètement.
  starfighter:
    name: Chasseur stellaire
    description: Un moteur, deux canons et, ajouté après coup, un siège.
  tramp-freighter:
    name: Cargo de fortune
    description: Un foyer, un gagne-pain et onze traites en retard.
  starship:
    name: Croiseur stellaire
    description: Quand il se met en orbite, les marées changent, et le gouvernement aussi.
