# The numbers of the Circuit. circuit/content/rules.py describes each.
version: 1

default_map: diamond
starting_magic: 1000
restart_magic: 300
goal: 4000
max_rounds: 40
die_sides: 6
opening_hand: 5
hand_limit: 6

deck: {size: 30, copies: 3}

pay: {checkpoint: 80, lap: 150, lap_growth: 20, lap_per_land: 15}

lands:
  tolls: [30, 60, 200, 400, 800]
  toll_chain_percent: [100, 150, 250, 400, 500]
  values: [80, 180, 440, 840, 1500]
  value_chain_percent: [100, 120, 140, 160, 175]
  hp_per_level: 10

stones: {base: 50, per_creature: 10, per_level: 5, opposed_percent: 50, floor: 10}

tiles: {offers: 3, buy_percent: 50}

pour:
  amount: 120
  width: 3
  margin: 2
  max_angle: 45
  angle_step: 5
  max_ticks: 360
  per_doubling: 1
  per_link: 2
  cap: 20
