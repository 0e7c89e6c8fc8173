# Who attacks in each round. Times are in seconds. Each field is described in shrine/models.py.
version: 1
first_swarm: 2
favour: 4
waves:
  - {swarms: 4, interval: 22, strength: 100,  # round 1
     enemies: {imp: 64}}
  - {swarms: 4, interval: 24, strength: 100,  # round 2
     enemies: {imp: 130, weasel: 24}}
  - {swarms: 4, interval: 26, strength: 115,  # round 3
     enemies: {imp: 210, weasel: 40, oni: 4}}
  - {swarms: 4, interval: 26, strength: 130,  # round 4
     enemies: {imp: 300, weasel: 56, oni: 6, kappa: 32}}
  - {swarms: 4, interval: 26, strength: 150,  # round 5
     enemies: {imp: 400, weasel: 72, oni: 8, kappa: 44, skeleton: 28}}
  - {swarms: 4, interval: 26, strength: 175,  # round 6
     enemies: {imp: 520, weasel: 90, oni: 11, kappa: 56, skeleton: 40, tengu: 24}}
  - {swarms: 4, interval: 26, strength: 200,  # round 7
     enemies: {imp: 660, weasel: 110, oni: 14, kappa: 68, skeleton: 50, tengu: 34, lantern: 14}}
  - {swarms: 4, interval: 26, strength: 225,  # round 8
     enemies: {imp: 820, weasel: 130, oni: 17, kappa: 80, skeleton: 60, tengu: 44, lantern: 20}}
  - {swarms: 4, interval: 26, strength: 245,  # round 9
     enemies: {imp: 1000, weasel: 155, oni: 20, kappa: 92, skeleton: 70, tengu: 54, lantern: 26, snow_woman: 8}}
  - {swarms: 4, interval: 26, strength: 265,  # round 10
     enemies: {imp: 1200, weasel: 180, oni: 24, kappa: 104, skeleton: 80, tengu: 64, lantern: 32, snow_woman: 12}}
  - {swarms: 4, interval: 26, strength: 285,  # round 11
     enemies: {imp: 1400, weasel: 210, oni: 28, kappa: 116, skeleton: 90, tengu: 74, lantern: 38, snow_woman: 16}}
  - {swarms: 4, interval: 26, strength: 285,  # round 12
     enemies: {imp: 1500, weasel: 220, oni: 28, kappa: 120, skeleton: 90, tengu: 74, lantern: 38, snow_woman: 16,
               oni_king: 1}}
endless: {count_percent: 15, strength_percent: 15, most_enemies: 6000}
