entries:
  rules:
    name: Rules
    pages: [characters, tests, fights, opponents, vehicles, criticals, fudge, forecast, odds, credits]
