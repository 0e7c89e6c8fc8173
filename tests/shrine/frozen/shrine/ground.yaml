# What materials do on the field. How they react is in ../reactions.yaml, and nowhere else.
# Each field is described in shrine/battle/models.py.
version: 1
rules:
  spring: water
  spring_depth: 52
  kindling: fire
  film: 10
  deep: 32
  reaction_percent: 200
  lifetime_percent: 70
  fuel_percent: 250
  blast_radius: 0.45
  blast_damage: 40
  blast_siege_percent: 25
  burn_seconds: 3
  burn_damage: 6

vials:
  - {id: water, material: water, charges: 2, radius: 2.3, depth: 48}
  - {id: sand, material: sand, charges: 2, radius: 2.3, depth: 24}
  - {id: oil, material: oil, charges: 2, radius: 1.6, depth: 44}
  - {id: fire, material: fire, charges: 3, radius: 1.2, depth: 16}
  - {id: gunpowder, material: gunpowder, charges: 2, radius: 1.6, depth: 24}
  - {id: frost, material: frost, charges: 2, radius: 2.3, depth: 12}

surfaces:
  - {id: water, speed_percent: 35, exposes_percent: 40, hampers_percent: 60}
  - {id: brine, speed_percent: 35, exposes_percent: 40, hampers_percent: 60}
  - {id: oil, speed_percent: 75}
  - {id: sand, speed_percent: 85}
  - {id: slurry, speed_percent: 30, exposes_percent: 25, hampers_percent: 30}
  - {id: mud, speed_percent: 30, exposes_percent: 25, hampers_percent: 30}
  - {id: snow, speed_percent: 65, overnight: air}
  - {id: brick, overnight: air}
  - {id: wax, speed_percent: 60, freezes: 3}
  - {id: frost, speed_percent: 40, damage: 3}
  - {id: ice, speed_percent: 110, freezes: 5, overnight: water}
  - {id: fire, damage: 22, burns: true}
  - {id: ember, damage: 22, burns: true}
  - {id: lava, speed_percent: 40, damage: 50, burns: true}
  - {id: steam, damage: 8}
  - {id: acid, speed_percent: 60, damage: 16}
