entries:
  elaran:
    name: Elaran | Elaran
    icon: woman-elf-face
    role: Ranger | Rôdeuse
    species: Elf | Elfe
    skills: { archery: 2, survival: 1, stealth: 1, tracking: 1 }
    gear: [longbow, quiver-of-arrows, hunting-knife, cloak-of-elvenkind]
    description:
      en: Elaran knew these roads when they were deer paths. She speaks last, shoots first, and sleeps badly indoors.
      fr: Elaran a connu ces routes quand les cerfs seuls y passaient. Elle parle peu, vise juste et dort mal sous un toit.
  thrack:
    name: Thrack | Thrack
    icon: dwarf-face
    role: Fighter | Guerrier
    species: Dwarf | Nain
    skills: { swords: 2, fighting: 1, intimidation: 1, gambling: 1 }
    gear: [sword, dice, good-luck-charm, knife]
    description:
      en: Thrack lost his armor at dice and means to win it back. Until then he stands in front anyway.
      fr: Thrack a perdu son armure aux dés et compte bien la regagner. D'ici là, il passe devant quand même.
