# A run of the Shrine. Distances are in tiles. Each field is described in shrine/models.py.
version: 1
victory_rounds: 12

field:
  hills:
    - {width: 17, weight: 10}
    - {width: 9, weight: 6}
    - {width: 4, weight: 1}
  height_shares: [5, 17, 30, 22, 14, 8, 3, 1]
  clearing_radius: 4
  clearing_height: 2

nests:
  wake_rounds: [1, 2, 3, 5, 6, 7, 8, 9, 10, 11]
  distance: 23
  spacing: 14
  margin: 3
  no_building_radius: 6
  heirs: 2
  seal_rounds: [3, 5, 7, 9, 11]

buildings:
  - {id: wall, cost: 8, health: 600, replaces: [gate]}
  - {id: gate, cost: 16, health: 550, replaces: [wall]}
  - {id: tower, size: 2, cost: 60, health: 1200, replaces: [wall, gate]}
  - {id: trap, cost: 20, health: 1}
  - {id: shrine, size: 3, cost: 160, health: 1500, replaces: [shrine]}
works: {raise_cost: 6, lower_cost: 4, repair_percent: 60, unevenness: 1, undo_depth: 200}

labour: {base: 250, per_ten_residents: 6}
spirit: {base: 60, per_ten_residents: 9}
town:
  first_houses: 4
  houses_per_round: 2
  most_houses: 26
  residents_per_house: 4
  radius: 10
  square_radius: 3
  block: 3
  fear_radius: 8

army:
  fall_back_percent: 30
  squad_costs: {spear: 20, bow: 28, matchlock: 44, samurai: 48}
  escort_costs: {spear: 5, bow: 7, matchlock: 11, samurai: 12}
levels: {schools: 3, offered: 3}

weakening:
  - {health: 100, attack: 100, points: 100}
  - {health: 85, attack: 85, points: 70}
  - {health: 65, attack: 65, points: 45}
  - {health: 45, attack: 45, points: 20}
points: {imp: 4, weasel: 4, oni: 40, kappa: 8, tengu: 12, skeleton: 8, lantern: 12, snow_woman: 24, oni_king: 8000}

unlocks:
  - {round: 2, kind: tool, id: lower}
  - {round: 2, kind: tool, id: raise}
  - {round: 3, kind: vial, id: oil}
  - {round: 3, kind: vial, id: fire}
  - {round: 4, kind: troop, id: matchlock}
  - {round: 5, kind: tool, id: shrine}
  - {round: 6, kind: vial, id: gunpowder}
  - {round: 7, kind: troop, id: samurai}
  - {round: 8, kind: vial, id: frost}
