# A fence keeps the zombies in the west until it falls, and a vaccine comes in the meantime.
walls:
  fence: { x: 20, y: 0, width: 1, height: 40, until: 15 }
start:
  zombies: { x: 0, y: 0, width: 20, height: 40 }
  humans: { x: 21, y: 0, width: 19, height: 40 }
interventions:
  vaccine: { at: 10, set: { immunity: 0.7 } }
