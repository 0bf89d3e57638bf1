folder: Fantasy
entries:
  longbow:
    name: Arc long
    description: En if, et aussi haut que celui qui le tend.
  quiver-of-arrows:
    name: Carquois de flèches
    description: Personne ne les compte.
  hunting-knife:
    name: Couteau de chasse
    description: Dépouille un lièvre, coupe une corde, clôt une querelle.
  cloak-of-elvenkind:
    name: Cape elfique
    when: pour se cacher ou se faufiler
    description: Elle prend la couleur de ce qui l'entoure.
  sword:
    name: Épée
    description: Du bon acier, bien entretenu.
  knife:
    name: Couteau
    description: La dernière chose que trouve une fouille.
  dice:
    name: Dés
    description: En os, et honnêtes, quoi qu'en disent les perdants.
  good-luck-charm:
    name: Porte-bonheur
    description: Il n'ajoute aucun dé. N'empêche, vous êtes en vie.
  shortbow:
    name: Arc court
    description: Assez petit pour la selle ou le tunnel.
  spear:
    name: Lance
    description: Tient les ennuis à deux pas.
  club:
    name: Gourdin
    description: Ni affûtage ni mode d'emploi.
  spiked-beam:
    name: Poutre cloutée
    description: Elle soutenait quelque chose il y a un instant.
  oak-staff:
    name: Bâton de chêne
    description: Pour diriger un sort ou sonder un marais.
  herb-pouch:
    name: Sachet de simples
    description: Plus ça sent mauvais, mieux ça soigne.
  lantern:
    name: Lanterne
    description: Pour voir, et pour être vu.
  grimoire:
    name: Grimoire
    when: quand on a le temps de lire
    description: Trois propriétaires se sont disputés dans ses marges.
  fine-lockpicks:
    name: Crochets de précision
    description: Douze brins d'acier dans un étui de velours.
  masterwork-sword:
    name: Épée de maître
    description: Elle semble deviner où vous vouliez frapper.
  greataxe:
    name: Grande hache
    description: Elle ne fait pas de petites blessures.
  runeblade:
    name: Lame runique
    description: Une rune de plus y paraît après chaque bataille.
  staff-of-unmaking:
    name: Bâton du néant
    description: Ce qu'il frappe oublie de tenir en un seul morceau.
  dawnbringer:
    name: Porte-l'Aube
    description: Il n'en existe qu'une, et trois royaumes la réclament.
  leather-armor:
    name: Armure de cuir
    description: Armure basique, en cuir bouilli et rapiécé.
  chain-mail:
    name: Cotte de mailles
    description: Armure basique, qu'on entend venir de loin.
  plate-armor:
    name: Armure de plates
    description: Armure avancée, pour le prix d'une ferme.
  wooden-shield:
    name: Bouclier de bois
    description: Bon pour un coup, puis pour le menuisier.
