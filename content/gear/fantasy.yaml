folder: Fantasy
entries:
  longbow:
    name: Longbow
    icon: high-shot
    weapon: true
    links: [archery, bows]
    description: Yew, and as tall as its owner.
  quiver-of-arrows:
    name: Quiver of Arrows
    icon: quiver
    links: [archery, bows]
    description: Nobody counts them.
  hunting-knife:
    name: Hunting Knife
    icon: bowie-knife
    weapon: true
    description: Skins a hare, cuts a rope, ends a quarrel.
  cloak-of-elvenkind:
    name: Cloak of Elvenkind
    icon: cloak
    edge: 1
    links: [stealth]
    when: when hiding or sneaking
    description: It takes the color of whatever stands behind it.
  sword:
    name: Sword
    icon: broadsword
    weapon: true
    links: [swords]
    description: Plain steel, well kept.
  knife:
    name: Knife
    icon: plain-dagger
    weapon: true
    links: [fighting]
    description: The last thing that a search finds.
  dice:
    name: Dice
    icon: perspective-dice-six-faces-five
    links: [gambling]
    description: Honest bone, whatever the losers say.
  good-luck-charm:
    name: Good Luck Charm
    icon: horseshoe
    description: It adds no dice. Still, you are alive.
  shortbow:
    name: Shortbow
    icon: pocket-bow
    weapon: true
    links: [archery, bows]
    description: Small enough for a saddle or a tunnel.
  spear:
    name: Spear
    icon: spear-hook
    weapon: true
    links: [fighting, throwing]
    description: Keeps trouble two paces away.
  club:
    name: Club
    icon: wood-club
    weapon: true
    links: [fighting]
    description: Needs no sharpening and no instructions.
  spiked-beam:
    name: Spiked Beam
    icon: spiked-bat
    weapon: true
    vicious: 1
    links: [fighting]
    description: It was holding something up a moment ago.
  oak-staff:
    name: Oak Staff
    icon: wizard-staff
    weapon: true
    links: [magic]
    description: Points a spell, and tests a bog.
  herb-pouch:
    name: Herb Pouch
    icon: herbs-bundle
    heals: creatures
    links: [healing]
    description: The worse it smells, the better it works.
  lantern:
    name: Lantern
    icon: old-lantern
    description: You can see, and you can be seen.
  grimoire:
    name: Grimoire
    icon: spell-book
    edge: 1
    links: [lore]
    when: when there is time to read
    description: Three owners have argued in its margins.
  fine-lockpicks:
    name: Fine Lockpicks
    icon: lockpicks
    edge: 1
    links: [lockpicking]
    description: Twelve slivers of steel in a velvet roll.
  masterwork-sword:
    name: Masterwork Sword
    icon: pointy-sword
    weapon: true
    edge: 1
    links: [swords]
    description: It seems to know where you meant to put it.
  greataxe:
    name: Greataxe
    icon: war-axe
    weapon: true
    edge: 1
    vicious: 1
    links: [axes]
    description: It leaves no small wounds.
  runeblade:
    name: Runeblade
    icon: rune-sword
    weapon: true
    edge: 2
    vicious: 1
    links: [swords]
    description: A new rune appears after every battle.
  staff-of-unmaking:
    name: Staff of Unmaking
    icon: skull-staff
    weapon: true
    edge: 2
    disruptor: true
    links: [magic]
    description: What it strikes forgets how to hold together.
  dawnbringer:
    name: Dawnbringer
    icon: shining-sword
    weapon: true
    edge: 3
    vicious: 2
    links: [swords]
    description: There is one, and three kingdoms claim it.
  leather-armor:
    name: Leather Armor
    icon: leather-armor
    armor: 1
    description: Basic armor, boiled hard and much patched.
  chain-mail:
    name: Chain Mail
    icon: chain-mail
    armor: 1
    description: Basic armor, and you hear it coming.
  plate-armor:
    name: Plate Armor
    icon: breastplate
    armor: 2
    description: Advanced armor, for the price of a farm.
  wooden-shield:
    name: Wooden Shield
    icon: round-shield
    shield: true
    description: Good for one blow, then for a carpenter.
