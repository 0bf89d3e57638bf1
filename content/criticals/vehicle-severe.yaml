folder: "Vehicles: Severe | Véhicules : graves"
entries:
  going-nowhere:
    name: Going Nowhere | Point mort
    icon: anchor
    flavor: Whatever made it go has gone on without you. | Ce qui le faisait avancer est parti sans vous.
    effect:
      en: One Check die fewer on tests other than attacks. The vehicle can only drift, coast or be towed.
      fr: Un dé de Test de moins aux tests autres que les attaques. Le véhicule ne peut que dériver ou se faire remorquer.
    hinders: check
    covers: others
  broken-back:
    name: Broken Back | Échine rompue
    icon: edge-crack
    flavor: The front and the rear are no longer on speaking terms. | L'avant et l'arrière ne se parlent plus.
    effect: One Check die fewer on all tests. | Un dé de Test de moins à tous les tests.
    hinders: check
  spreading-flames:
    name: Spreading Flames | Les flammes gagnent
    icon: wildfires
    flavor: The wall is warm. Then it is hot. Then it is orange. | La paroi tiédit, puis brûle, puis rougeoie.
    effect:
      en: The vehicle loses 1 hull at the end of each round in which nobody spent an action on the fire.
      fr: Le véhicule perd 1 de coque à la fin de chaque round où personne n'a consacré d'action à l'incendie.
  runaway:
    name: Runaway | Emballement
    icon: speedometer
    flavor: The good news is that it has never gone this fast. | La bonne nouvelle, c'est qu'il n'a jamais filé aussi vite.
    effect:
      en: One Edge die fewer on all tests. The vehicle cannot slow down, and stopping it costs 2 hull.
      fr: Un dé d'Atout de moins à tous les tests. Le véhicule ne peut plus ralentir, et l'arrêter coûte 2 de coque.
    hinders: edge
  stripped-to-the-ribs:
    name: Stripped to the Ribs | Carcasse à nu
    icon: ribcage
    flavor: The outside is now on both sides. | Dehors est maintenant des deux côtés.
    effect:
      en: One armor point fewer. The crew have no cover from attacks or from whatever is out there.
      fr: Un point d'armure de moins. L'équipage n'est plus à l'abri des attaques, ni de ce qu'il y a dehors.
    hinders: armor
  teeth-pulled:
    name: Teeth Pulled | Crocs arrachés
    icon: broken-axe
    flavor: Where the weapons were, there is a very clean hole. | À la place des armes, il reste un trou bien net.
    effect:
      en: One Check die fewer on attacks. Each attack that fails costs the vehicle 1 hull.
      fr: Un dé de Test de moins aux attaques. Chaque attaque ratée coûte 1 de coque au véhicule.
    hinders: check
    covers: attacks
  wrecked-helm:
    name: Wrecked Helm | Commandes détruites
    icon: lever
    flavor: The controls come away in your hands. | Les commandes vous restent dans les mains.
    effect:
      en: One Edge die fewer on tests other than attacks. Steering takes two people, and both their actions.
      fr: Un dé d'Atout de moins aux tests autres que les attaques. Il faut deux personnes pour diriger, et chacune y passe son action.
    hinders: edge
    covers: others
