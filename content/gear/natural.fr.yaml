folder: Griffes et carapaces
entries:
  bite:
    name: Morsure
    description: L'arme qu'on n'oublie jamais chez soi.
  rending-claws:
    name: Griffes acérées
    description: Elles entrent droit et ressortent de travers.
  crushing-limbs:
    name: Membres broyeurs
    description: Lents, et sans appel comme un éboulement.
  withering-touch:
    name: Toucher flétrissant
    description: Il laisse une empreinte de main, et des années en plus.
  fiery-breath:
    name: Souffle ardent
    description: Faites-en une attaque de zone si les cibles se regroupent.
  thick-hide:
    name: Cuir épais
    description: Armure basique, faite maison.
  carapace:
    name: Carapace
    description: Armure avancée, d'écaille, de chitine ou de pierre.
