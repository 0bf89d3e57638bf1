entries:
  rivet-gun:
    name: Pistolet à rivets
    description: Il a une idée très arrêtée de votre place.
  lead-lining:
    name: Doublure de plomb
    description: Garantie vingt minutes à côté du cœur.
  chiefs-torch:
    name: Chalumeau de la cheffe
    description: La poignée s'est creusée à la forme d'un seul gant.
  payroll-crystal:
    name: Cristal de paie
    description: Un an de salaire pour quatre mille mineurs, payable au porteur. On peut l'effacer, et le graver une dernière fois.
  gold-bar:
    name: Lingot d'or
    description: Il vaut une traite de vaisseau, et pèse bien plus qu'il n'en a l'air.
  stim-patch:
    name: Patch stimulant
    description: >-
      Périmé depuis longtemps, il n'en est que plus vif. Au lieu d'attaquer, consommez-en un pour rendre à quelqu'un
      [[/soin 2]]{2 de santé}.
