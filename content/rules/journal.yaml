entries:
  rules:
    name: Rules | Règles
    pages: [characters, tests, fights, opponents, vehicles, criticals, fudge, forecast, odds, credits]
