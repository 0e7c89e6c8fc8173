# Distances are in tiles and times in seconds. Each field is described in shrine/battle/models.py.
version: 1
field:
  climb_percent: 120
  range_per_height: 0.6
  tower_height: 3
  shelter_percent: 60
  scramble_percent: 35
  walker_health_per_tile: 16
  breaker_health_per_tile: 120
  swim_percent: 130
  fear_percent: 4
  crowding_percent: 8
  trap_radius: 2.5
  trap_damage: 120
  dawn_seconds: 75
  boss_dawn_seconds: 240
  fade_seconds: 5

enemies:
  - {id: imp, colour: "#e0688a", health: 24, speed: 1.5, radius: 0.24, damage: 7, siege_percent: 60, reload: 1,
     experience: 1}
  - {id: weasel, colour: "#e8a04a", health: 16, speed: 2.8, radius: 0.22, damage: 5, siege_percent: 40, reload: 0.6,
     sight: 6, experience: 1}
  - {id: oni, colour: "#e8584c", gait: breaks, health: 260, armour: 6, speed: 1.1, radius: 0.45, damage: 22,
     siege_percent: 250, reload: 1.6, experience: 10, heavy: true}
  - {id: kappa, colour: "#86b548", gait: swims, health: 44, armour: 2, speed: 1.4, radius: 0.27, damage: 6, reload: 1,
     experience: 2, unharmed_by: [water, brine, mud, slurry]}
  - {id: tengu, colour: "#9a84dc", gait: flies, health: 30, speed: 1.9, radius: 0.27, damage: 5, reload: 1,
     experience: 3}
  - {id: skeleton, colour: "#e6e0cf", health: 26, speed: 1.3, radius: 0.24, damage: 5, siege_percent: 60, reload: 2,
     range: 5, experience: 2}
  - {id: lantern, colour: "#ff8a3c", gait: breaks, health: 30, speed: 2, radius: 0.28, damage: 25, siege_percent: 400,
     reload: 1, experience: 3, bursts: 1.5, leaves: fire, unharmed_by: [fire, ember]}
  - {id: snow_woman, colour: "#b5f1ff", gait: swims, health: 110, speed: 1.5, radius: 0.32, damage: 8, reload: 1.2,
     experience: 6, breathes: frost, unharmed_by: [frost, ice, snow]}
  - {id: oni_king, colour: "#c792ff", gait: breaks, health: 4500, armour: 6, speed: 0.8, radius: 1.1, damage: 45,
     siege_percent: 250, reload: 2, experience: 200, heavy: true, boss: true, stomp_radius: 3, stomp_seconds: 7,
     summons: imp, summon_count: 40, rage_percent: 40}
