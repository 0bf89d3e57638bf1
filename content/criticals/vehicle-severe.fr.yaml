folder: "Véhicules : graves"
entries:
  going-nowhere:
    name: Point mort
    flavor: Ce qui le faisait avancer est parti sans vous.
    effect: Le véhicule ne peut que dériver ou se faire remorquer.
  broken-back:
    name: Échine rompue
    flavor: L'avant et l'arrière ne se parlent plus.
    effect: Le véhicule ne peut plus rien remorquer.
  spreading-flames:
    name: Les flammes gagnent
    flavor: La paroi tiédit, puis brûle, puis rougeoie.
    effect: Le véhicule perd 1 de coque à la fin de chaque round où personne n'a consacré d'action à l'incendie.
  runaway:
    name: Emballement
    flavor: La bonne nouvelle, c'est qu'il n'a jamais filé aussi vite.
    effect: Le véhicule ne peut plus ralentir, et l'arrêter coûte 2 de coque.
  stripped-to-the-ribs:
    name: Carcasse à nu
    flavor: Dehors est maintenant des deux côtés.
    effect: L'équipage n'est plus à l'abri des attaques, ni de ce qu'il y a dehors.
  teeth-pulled:
    name: Crocs arrachés
    flavor: À la place des armes, il reste un trou bien net.
    effect: Chaque attaque ratée coûte 1 de coque au véhicule.
  wrecked-helm:
    name: Commandes détruites
    flavor: Les commandes vous restent dans les mains.
    effect: Il faut deux personnes pour diriger, et chacune y passe son action.
