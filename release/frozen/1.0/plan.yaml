model: rpg
vary:
  difficulty: 0.8..1.2:0.4
  hours: [2, 4]
set: { encounterChance: 75 }
replicates: 5
paired: true
seed: 1
