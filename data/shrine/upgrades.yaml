# What permanent points buy. Each field is described in shrine/models.py.
version: 1
upgrades:
  - {id: carpenters, boon: labour, amount: 25, costs: [30, 70, 130, 220, 350]}
  - {id: prayer_beads, boon: spirit, amount: 6, costs: [40, 90, 160, 260, 400]}
  - {id: stone_footings, boon: building_health, amount: 8, costs: [30, 70, 130, 220, 350]}
  - {id: sacred_rope, boon: shrine_health, amount: 15, costs: [20, 50, 100, 180]}
  - {id: fine_gears, boon: troop_power, amount: 4, costs: [50, 110, 200, 320, 480]}
  - {id: morning_drills, boon: maiden_power, amount: 8, costs: [30, 70, 130, 220, 350]}
  - {id: deep_sleeves, boon: vials, amount: 1, costs: [80, 220, 450]}
  - {id: market_day, boon: houses, amount: 1, costs: [120, 360]}
  - {id: old_talisman, boon: seals, amount: 1, costs: [300]}
