# What permanent points buy. Each field is described in shrine/models.py.
# The first levels are cheap, so that a run lost in the first rounds buys something.
version: 1
upgrades:
  - {id: carpenters, boon: labour, amount: 25, costs: [6, 50, 130, 240, 380]}
  - {id: prayer_beads, boon: spirit, amount: 6, costs: [20, 80, 160, 270, 420]}
  - {id: stone_footings, boon: building_health, amount: 8, costs: [10, 50, 130, 240, 370]}
  - {id: sacred_rope, boon: shrine_health, amount: 15, costs: [2, 25, 110, 210]}
  - {id: fine_gears, boon: troop_power, amount: 4, costs: [35, 100, 200, 330, 490]}
  - {id: morning_drills, boon: maiden_power, amount: 8, costs: [5, 50, 130, 240, 370]}
  - {id: deep_sleeves, boon: vials, amount: 1, costs: [80, 220, 450]}
  - {id: market_day, boon: houses, amount: 1, costs: [120, 360]}
  - {id: old_talisman, boon: seals, amount: 1, costs: [300]}
