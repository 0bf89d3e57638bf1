entries:
  rules:
    name: Règles
