folder: Fantasy | Fantasy
entries:
  longbow:
    name: Longbow | Arc long
    icon: high-shot
    weapon: true
    links: [archery, bows]
    description: Yew, and as tall as its owner. | En if, et aussi haut que celui qui le tend.
  quiver-of-arrows:
    name: Quiver of Arrows | Carquois de flèches
    icon: quiver
    links: [archery, bows]
    description: Nobody counts them. | Personne ne les compte.
  hunting-knife:
    name: Hunting Knife | Couteau de chasse
    icon: bowie-knife
    weapon: true
    description: Skins a hare, cuts a rope, ends a quarrel. | Dépouille un lièvre, coupe une corde, clôt une querelle.
  cloak-of-elvenkind:
    name: Cloak of Elvenkind | Cape elfique
    icon: cloak
    edge: 1
    links: [stealth]
    when: when hiding or sneaking | pour se cacher ou se faufiler
    description: It takes the color of whatever stands behind it. | Elle prend la couleur de ce qui l'entoure.
  sword:
    name: Sword | Épée
    icon: broadsword
    weapon: true
    links: [swords]
    description: Plain steel, well kept. | Du bon acier, bien entretenu.
  knife:
    name: Knife | Couteau
    icon: plain-dagger
    weapon: true
    links: [fighting]
    description: The last thing that a search finds. | La dernière chose que trouve une fouille.
  dice:
    name: Dice | Dés
    icon: perspective-dice-six-faces-five
    links: [gambling]
    description: Honest bone, whatever the losers say. | En os, et honnêtes, quoi qu'en disent les perdants.
  good-luck-charm:
    name: Good Luck Charm | Porte-bonheur
    icon: horseshoe
    description: It adds no dice. Still, you are alive. | Il n'ajoute aucun dé. N'empêche, vous êtes en vie.
  shortbow:
    name: Shortbow | Arc court
    icon: pocket-bow
    weapon: true
    links: [archery, bows]
    description: Small enough for a saddle or a tunnel. | Assez petit pour la selle ou le tunnel.
  spear:
    name: Spear | Lance
    icon: spear-hook
    weapon: true
    links: [fighting, throwing]
    description: Keeps trouble two paces away. | Tient les ennuis à deux pas.
  club:
    name: Club | Gourdin
    icon: wood-club
    weapon: true
    links: [fighting]
    description: Needs no sharpening and no instructions. | Ni affûtage ni mode d'emploi.
  spiked-beam:
    name: Spiked Beam | Poutre cloutée
    icon: spiked-bat
    weapon: true
    vicious: 1
    links: [fighting]
    description: It was holding something up a moment ago. | Elle soutenait quelque chose il y a un instant.
  oak-staff:
    name: Oak Staff | Bâton de chêne
    icon: wizard-staff
    weapon: true
    links: [magic]
    description: Points a spell, and tests a bog. | Pour diriger un sort ou sonder un marais.
  herb-pouch:
    name: Herb Pouch | Sachet de simples
    icon: herbs-bundle
    links: [healing]
    description: The worse it smells, the better it works. | Plus ça sent mauvais, mieux ça soigne.
  lantern:
    name: Lantern | Lanterne
    icon: old-lantern
    description: You can see, and you can be seen. | Pour voir, et pour être vu.
  grimoire:
    name: Grimoire | Grimoire
    icon: spell-book
    edge: 1
    links: [lore]
    when: when there is time to read | quand on a le temps de lire
    description: Three owners have argued in its margins. | Trois propriétaires se sont disputés dans ses marges.
  fine-lockpicks:
    name: Fine Lockpicks | Crochets de précision
    icon: lockpicks
    edge: 1
    links: [lockpicking]
    description: Twelve slivers of steel in a velvet roll. | Douze brins d'acier dans un étui de velours.
  masterwork-sword:
    name: Masterwork Sword | Épée de maître
    icon: pointy-sword
    weapon: true
    edge: 1
    links: [swords]
    description: It seems to know where you meant to put it. | Elle semble deviner où vous vouliez frapper.
  greataxe:
    name: Greataxe | Grande hache
    icon: war-axe
    weapon: true
    edge: 1
    vicious: 1
    links: [axes]
    description: It leaves no small wounds. | Elle ne fait pas de petites blessures.
  runeblade:
    name: Runeblade | Lame runique
    icon: rune-sword
    weapon: true
    edge: 2
    vicious: 1
    links: [swords]
    description: A new rune appears after every battle. | Une rune de plus y paraît après chaque bataille.
  staff-of-unmaking:
    name: Staff of Unmaking | Bâton du néant
    icon: skull-staff
    weapon: true
    edge: 2
    disruptor: true
    links: [magic]
    description: What it strikes forgets how to hold together. | Ce qu'il frappe oublie de tenir en un seul morceau.
  dawnbringer:
    name: Dawnbringer | Porte-l'Aube
    icon: shining-sword
    weapon: true
    edge: 3
    vicious: 2
    links: [swords]
    description: There is one, and three kingdoms claim it. | Il n'en existe qu'une, et trois royaumes la réclament.
  leather-armor:
    name: Leather Armor | Armure de cuir
    icon: leather-armor
    armor: 1
    description: Basic armor, boiled hard and much patched. | Armure basique, en cuir bouilli et rapiécé.
  chain-mail:
    name: Chain Mail | Cotte de mailles
    icon: chain-mail
    armor: 1
    description: Basic armor, and you hear it coming. | Armure basique, qu'on entend venir de loin.
  plate-armor:
    name: Plate Armor | Armure de plates
    icon: breastplate
    armor: 2
    description: Advanced armor, for the price of a farm. | Armure avancée, pour le prix d'une ferme.
  wooden-shield:
    name: Wooden Shield | Bouclier de bois
    icon: round-shield
    shield: true
    description: Good for one blow, then for a carpenter. | Bon pour un coup, puis pour le menuisier.
