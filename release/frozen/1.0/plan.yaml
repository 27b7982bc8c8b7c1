model: maze
vary:
  policy: [greedy, best]
  heroHealth: 100..150:50
set: { size: 5 }
replicates: 20
paired: true
seed: 1
