entries:
  goat:
    name: Duchesse
    description: La chèvre du théâtre. Elle a figuré dans onze spectacles, dont deux où elle était prévue.
    notes: Elle veut du papier, de la hauteur et de l'attention, dans cet ordre. Elle ne résiste pas aux applaudissements, et personne n'a jamais pensé à lui en offrir.
    skills:
      do-anything: { name: Faire Quelque Chose }
      climbing: { name: Grimper sur les choses }
      chewing: { name: Mâcher }
      literature: { name: Mâcher de la littérature }
  vane:
    name: Lucien Girouette
    description: Propriétaire du Grand Impérial, en face. Son sourire arrive un peu avant lui.
    notes: Il veut faire de ce théâtre son vestiaire. Il y a été hué à dix-neuf ans, et sait encore son rôle par cœur. Si on lui en offrait un, il dirait oui.
    skills:
      do-anything: { name: Faire Quelque Chose }
      sneering: { name: Ricaner }
      heckling: { name: Chahuter depuis une loge }
      meddling: { name: Trafiquer les cordages }
  inspector:
    name: Inspectrice Plume
    description: L'inspectrice des Divertissements. Elle a vu quatre mille pièces, et tient un formulaire pour chacune.
    notes: Elle est honnête et incorruptible. Elle a choisi ce métier par amour du théâtre, et aimerait tant être surprise encore une fois.
    skills:
      do-anything: { name: Faire Quelque Chose }
      faults: { name: Trouver à redire }
      unmoved: { name: Rester de marbre }
  odile:
    name: Odile Moreau
    description: Une petite femme tachée d'encre, à travers qui l'on voit le décor.
    notes: Elle a écrit la pièce, et elle est morte à une réplique de la fin. Elle la cherche depuis quatre-vingt-dix ans dans le trou du souffleur. Elle est timide, et l'acte II lui fait honte.
    skills:
      do-anything: { name: Faire Quelque Chose }
      writing: { name: Écrire des pièces }
      beginnings: { name: Écrire des débuts }
      haunting: { name: Hanter sans déranger }
