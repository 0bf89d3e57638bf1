entries:
  bex:
    name: Bex Amadou
    icon: captain-hat-profile
    role: Salvage Captain
    species: Human
    skills: { piloting: 2, shooting: 1, deception: 1, gambling: 1 }
    gear: [laser-pistol, armored-suit, dice, flashlight]
    description: Bex can land on anything and owes money on most of it. She has never left anyone behind, and it shows in the accounts.
  koss:
    name: Sergeant Koss
    icon: cyborg-face
    role: Retired Marine
    species: Cyborg
    skills: { shooting: 2, fighting: 1, athletics: 1, intimidation: 1 }
    gear: [pulse-rifle, plasma-cutter, mag-boots, good-luck-charm]
    description: The fleet still owns Koss's left half, and writes now and then to ask for it. He grows tomatoes in the airlock.
  ilu:
    name: Doctor Ilu
    icon: squid-head
    role: Ship's Doctor
    species: Cephalid
    skills: { healing: 2, science: 1, diplomacy: 1, shooting: 1 }
    gear: [trauma-kit, laser-pistol, vacuum-suit, flashlight]
    description: Ilu came to study creatures with bones, and stayed out of pity. She has three hearts, all of them soft.
  nim:
    name: Nim
    icon: hoodie
    role: Stowaway
    species: Human
    skills: { hacking: 2, acrobatics: 1, stealth: 1, shooting: 1 }
    gear: [deflector, laser-pistol, crowbar, mag-boots]
    description: Nim lived in the ducts for five months, and was found out only by improving the ship's software.
