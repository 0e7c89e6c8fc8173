# Distances are in tiles and times in seconds. Each field is described in shrine/battle/models.py.
version: 1
escorts: {health_percent: 180, damage_percent: 140, leash: 14}
troops:
  - {id: spear, colour: "#5aa9ff", health: 70, armour: 1, speed: 3, damage: 9, reload: 1, range: 2.6, pierces: 1,
     shove: 0.3}
  - {id: bow, colour: "#45cfc8", health: 40, speed: 3, damage: 8, reload: 1.2, range: 6.5, shoots: true}
  - {id: matchlock, colour: "#9a9eff", health: 40, speed: 2.6, damage: 34, reload: 3.5, range: 6, shoots: true,
     pierces: 2, ignores_armour: true, picks_strongest: true}
  - {id: samurai, colour: "#d5e0ff", health: 150, armour: 3, speed: 3.4, damage: 16, reload: 0.9, range: 1.1,
     sweep: 0.6, sally: 5}
