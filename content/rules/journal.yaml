entries:
  rules:
    name: Rules
    pages: [characters, tests, fights, opponents, vehicles, criticals, fudge, table, bosses, campaign, forecast, odds, credits]
