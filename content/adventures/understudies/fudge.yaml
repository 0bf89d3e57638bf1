entries:
  goat:
    name: Duchess
    icon: goat
    description: The theatre's goat. She has been in eleven productions, and was cast in two.
    notes: She wants paper, height and attention, in that order. She cannot resist applause, and nobody has ever thought to give her any.
    skills:
      do-anything: { name: Do Anything, level: fair }
      climbing: { name: Standing on Things, level: good, from: do-anything }
      chewing: { name: Chewing, level: good, from: do-anything }
      literature: { name: Chewing Literature, level: great, from: chewing }
  vane:
    name: Lucan Vane
    icon: top-hat
    description: Owner of the Grand Imperial, across the street. His smile arrives a little before he does.
    notes: He wants this building for a cloakroom. He was booed off its stage at nineteen, and still knows every word of his part. Offered a role, he would take it.
    skills:
      do-anything: { name: Do Anything, level: fair }
      sneering: { name: Sneering, level: good, from: do-anything }
      heckling: { name: Heckling from a Box, level: great, from: sneering }
      meddling: { name: Meddling with Ropes, level: good, from: do-anything }
  inspector:
    name: Inspector Quill
    icon: spectacles
    description: The Inspector of Amusements. She has seen four thousand plays, and has a form for each.
    notes: She is honest, and cannot be bribed. She took the job because she loved the theatre, and would dearly like to be surprised once more.
    skills:
      do-anything: { name: Do Anything, level: fair }
      faults: { name: Finding Fault, level: good, from: do-anything }
      unmoved: { name: Remaining Unmoved, level: great, from: faults }
  odile:
    name: Odile Marrow
    icon: floating-ghost
    description: A small, inky woman, through whom you can see the scenery.
    notes: She wrote the play, and died one line short. She has spent ninety years in the prompt box, trying to think of it. She is shy, and ashamed of Act Two.
    skills:
      do-anything: { name: Do Anything, level: fair }
      writing: { name: Writing Plays, level: good, from: do-anything }
      beginnings: { name: Writing Beginnings, level: great, from: writing }
      haunting: { name: Haunting Quietly, level: good, from: do-anything }
