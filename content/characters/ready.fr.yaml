entries:
  elaran:
    name: Elaran
    role: Rôdeuse
    species: Elfe
    description: >-
      Elaran a connu ces routes quand les cerfs seuls y passaient. Elle parle peu, vise juste et dort mal sous un toit.
  thrack:
    name: Thrack
    role: Guerrier
    species: Nain
    description: Thrack a perdu son armure aux dés et compte bien la regagner. D'ici là, il passe devant quand même.
  pimm:
    name: Pimm Souslabranche
    role: Mage des haies
    species: Gnome
    description: >-
      Pimm soigne les verrues, retrouve les chèvres et a, un jour, déplacé une colline par mégarde. Il préfère discuter.
  isaude:
    name: Dame Isaude
    role: Chevalière errante
    species: Humaine
    description: >-
      Isaude a juré d'aider quiconque le lui demande, et cela s'est su. Voilà six ans qu'elle n'est pas rentrée chez
      elle.
  noor:
    name: Noor Haddad
    role: Journaliste
    species: Humaine
    description: Noor s'est fait jeter d'endroits bien plus chics. Elle a toujours une toute dernière question.
  tally:
    name: Tally-9
    role: Mécanicien de bord
    species: Androïde
    description: >-
      Tally-9 a survécu à quatre vaisseaux et garde un boulon de chacun. Il classe l'équipage parmi les pièces
      irremplaçables.
