# Distances are in tiles and times in seconds. Each field is described in shrine/battle/models.py.
version: 1
maiden:
  health: 220
  speed: 4.5
  charm_damage: 14
  charm_reload: 0.6
  charm_range: 5.5
  wand_damage: 22
  wand_reload: 0.6
  wand_range: 1.4
  throw_range: 12
  throw_seconds: 0.5
  return_seconds: 12
  rest_seconds: 4
  rest_percent: 5
  level_health_percent: 10
  level_damage_percent: 10
  levels: [30, 100, 220, 420, 720, 1150, 1750, 2550, 3600, 4900, 6500, 8500, 11000, 14000, 18000, 23000, 29000]
