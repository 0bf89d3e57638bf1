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
  pimm:
    name: Pimm Underbough | Pimm Souslabranche
    icon: wizard-face
    role: Hedge Wizard | Mage des haies
    species: Gnome | Gnome
    skills: { magic: 2, healing: 1, lore: 1, diplomacy: 1 }
    gear: [oak-staff, grimoire, herb-pouch, lantern]
    description:
      en: Pimm cures warts, finds lost goats and once, by accident, moved a hill. He would rather talk it over.
      fr: Pimm soigne les verrues, retrouve les chèvres et a, un jour, déplacé une colline par mégarde. Il préfère discuter.
  isaude:
    name: Dame Isaude | Dame Isaude
    icon: visored-helm
    role: Knight Errant | Chevalière errante
    species: Human | Humaine
    skills: { swords: 2, riding: 1, athletics: 1, diplomacy: 1 }
    gear: [sword, chain-mail, spear, lantern]
    description:
      en: Isaude swore to help anyone who asks, and word has got around. She has not been home in six years.
      fr: Isaude a juré d'aider quiconque le lui demande, et cela s'est su. Voilà six ans qu'elle n'est pas rentrée chez elle.
  noor:
    name: Noor Haddad | Noor Haddad
    icon: photo-camera
    role: Reporter | Journaliste
    species: Human | Humaine
    skills: { investigation: 2, deception: 1, driving: 1, fighting: 1 }
    gear: [camera, press-card, flashlight, crowbar]
    description:
      en: Noor has been thrown out of better places than this. She always has just one more question.
      fr: Noor s'est fait jeter d'endroits bien plus chics. Elle a toujours une toute dernière question.
  tally:
    name: Tally-9 | Tally-9
    icon: robot-antennas
    role: Ship's Engineer | Mécanicien de bord
    species: Android | Androïde
    skills: { engineering: 2, piloting: 1, hacking: 1, shooting: 1 }
    gear: [multitool, laser-pistol, mag-boots, toolbox]
    description:
      en: Tally-9 has outlasted four ships and carries a bolt from each. It counts the crew as parts that cannot be replaced.
      fr: Tally-9 a survécu à quatre vaisseaux et garde un boulon de chacun. Il classe l'équipage parmi les pièces irremplaçables.
