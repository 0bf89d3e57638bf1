entries:
  second-notice:
    name: Second Notice
    icon: space-shuttle
    size: small
    level: unskilled
    gear: [tuned-engine, deflector-screen]
    description: A salvage shuttle with four seats, five bunks and one owner, who is not aboard.
