entries:
  elaran:
    name: Elaran
    icon: woman-elf-face
    role: Ranger
    species: Elf
    skills: { archery: 2, survival: 1, stealth: 1, tracking: 1 }
    gear: [longbow, quiver-of-arrows, hunting-knife, cloak-of-elvenkind]
    description: >-
      Elaran knew these roads when they were deer paths. She speaks last, shoots first, and sleeps badly indoors.
  thrack:
    name: Thrack
    icon: dwarf-face
    role: Fighter
    species: Dwarf
    skills: { swords: 2, fighting: 1, intimidation: 1, gambling: 1 }
    gear: [sword, dice, good-luck-charm, knife]
    description: Thrack lost his armor at dice and means to win it back. Until then he stands in front anyway.
  pimm:
    name: Pimm Underbough
    icon: wizard-face
    role: Hedge Wizard
    species: Gnome
    skills: { magic: 2, healing: 1, lore: 1, diplomacy: 1 }
    gear: [oak-staff, grimoire, herb-pouch, lantern]
    description: Pimm cures warts, finds lost goats and once, by accident, moved a hill. He would rather talk it over.
  isaude:
    name: Dame Isaude
    icon: visored-helm
    role: Knight Errant
    species: Human
    skills: { swords: 2, riding: 1, athletics: 1, diplomacy: 1 }
    gear: [sword, chain-mail, spear, lantern]
    description: Isaude swore to help anyone who asks, and word has got around. She has not been home in six years.
  noor:
    name: Noor Haddad
    icon: photo-camera
    role: Reporter
    species: Human
    skills: { investigation: 2, deception: 1, driving: 1, fighting: 1 }
    gear: [camera, press-card, flashlight, crowbar]
    description: Noor has been thrown out of better places than this. She always has just one more question.
  tally:
    name: Tally-9
    icon: robot-antennas
    role: Ship's Engineer
    species: Android
    skills: { engineering: 2, piloting: 1, hacking: 1, shooting: 1 }
    gear: [multitool, laser-pistol, mag-boots, toolbox]
    description: >-
      Tally-9 has outlasted four ships and carries a bolt from each. It counts the crew as parts that cannot be replaced.
