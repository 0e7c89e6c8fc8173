# The numbers of a Lab run. content/lab_rules.py and content/stats.py describe each.
version: 1

stats:
  hand_size: 5
  pours: 4
  swaps: 3
  slots: 5
  mod_slots: 2
  amount_percent: 100
  stream_width: 3
  max_angle: 45
  extra_pieces: 0
  keep_beaker: 0
  score_preview: 0

  base_mult: 1
  variety_mult: 1
  depth_mult: 1
  target_percent: 100
  steep_curve: 0
  bosses: 1

  starting_money: 4
  extra_reward: 0
  pour_pay: 1
  interest_step: 5
  interest_cap: 5

  shop_objects: 2
  pack_choices: 3
  price_percent: 100
  sell_percent: 50
  reroll_cost: 4
  reroll_step: 1
  free_rerolls: 0
  removal_cost: 3
  rare_percent: 100
  modifier_chance: 15

angle_step: 5
margin: 2
forecast_ticks: 120
largest_vial: 600
archetypes: [fire, blast, tide, frost, acid, storm, garden, earth, chain, bench]

rounds:
  - {id: small, target_percent: 100, reward: 3}
  - {id: big, target_percent: 150, reward: 4}
  - {id: boss, target_percent: 200, reward: 5, boss: true}

antes:
  - {target: 800, steep_target: 800}
  - {target: 5500, steep_target: 6300}
  - {target: 14000, steep_target: 18500}
  - {target: 21000, steep_target: 29000}
  - {target: 31000, steep_target: 47000}
  - {target: 45000, steep_target: 72000}
  - {target: 64000, steep_target: 114000}
  - {target: 88000, steep_target: 152000}

endless: {step: 1.8, surge: 0.15}

shop:
  rarities:
    - {id: common, weight: 70, ante: 1, prices: [2, 5]}
    - {id: uncommon, weight: 25, ante: 1, prices: [5, 8]}
    - {id: rare, weight: 5, ante: 2, prices: [8, 10]}
  shelf: {catalyst: 80, modifier: 12, mod: 8}
  packs: [1, 2]
  upgrade_price: 10
  removals: 1
  smallest_deck: 8

breakthrough: {ante: 4, depth: 5, choices: 2, limit: 1}
