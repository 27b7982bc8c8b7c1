# A short, hard adventure.
hours: 6
encounterChance: 80%
difficulty: 1.1
adventurers:
  warrior:
    health: { min: 70, max: 90 }
