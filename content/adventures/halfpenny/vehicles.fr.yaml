entries:
  second-notice:
    name: Dernier Rappel
    description: "Une navette de récupération : quatre sièges, cinq couchettes et un propriétaire, qui n'est pas à bord."
