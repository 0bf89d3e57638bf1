folder: Contemporain
entries:
  street-tough:
    name: Petite frappe
    description: Cinquante d'avance, cinquante après.
    tactics: Courageux tant que la bande est en surnombre, et pas une seconde de plus.
  guard-dog:
    name: Chien de garde
    description: La chaîne est plus longue qu'elle n'en a l'air.
    tactics: Aboie pendant un round, puis saisit une manche et ne lâche plus. S'achète avec un sandwich.
  night-guard:
    name: Veilleur de nuit
    description: Plus que deux heures avant la fin d'une ronde tranquille.
    tactics: Saisit sa radio avant sa matraque. Les renforts arrivent trois rounds après l'appel.
  sniper:
    name: Tireuse embusquée
    description: Un reflet sur un toit, si vous avez de la chance.
    tactics: >-
      Impossible de l'attaquer avant d'avoir réussi un test pour la repérer. Change de poste tous les deux tirs.
  walking-corpse:
    name: Mort qui marche
    description: Il porte encore son badge.
    tactics: Se dirige vers le bruit le plus fort. Chaque round de fusillade en attire un de plus.
  riot-officer:
    name: Policier antiémeute
    description: Une visière parmi d'autres visières.
    tactics: Avance en ligne et rabat les gens vers une impasse. Ne rompt jamais les rangs pour poursuivre.
  mercenary:
    name: Mercenaire
    description: Rien de personnel. C'est écrit dans le contrat.
    tactics: Opère en binôme, l'un tire pendant que l'autre contourne. Écoute toute offre plus généreuse.
  secret-agent:
    name: Agente secrète
    description: Vous l'avez déjà croisée deux fois, sous deux noms.
    tactics: Veut la mallette, pas la bagarre. A prévu sa sortie, et la prend à 3 de santé.
  crime-boss:
    name: Parrain
    description: Il demande des nouvelles de votre mère, par son prénom.
    tactics: Commence par une offre généreuse. On l'attaque avec désavantage tant qu'un de ses hommes est debout.
  masked-stalker:
    name: Tueur masqué
    description: Il ne court jamais, et il n'est jamais loin.
    tactics: Coupe le courant, puis attend que le groupe se sépare. Si personne ne surveille le corps, il disparaît.
  strike-leader:
    name: Cheffe de commando
    description: Elle a le plan du bâtiment, et votre dossier.
    tactics: Renonce à son attaque pour donner l'avantage à deux alliés. Préfère se rendre que perdre son équipe.
  specimen-twelve:
    name: Spécimen douze
    description: La cuve avait été prévue pour le spécimen onze.
    tactics: Surgit des conduits et emporte une victime. Se recroqueville devant quiconque porte une blouse blanche.
