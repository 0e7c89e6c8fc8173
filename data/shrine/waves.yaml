# Who attacks in each round. Times are in seconds. Each field is described in shrine/models.py.
version: 1
first_swarm: 2
favour: 4
waves:
  - {swarms: 4, interval: 22, enemies: {imp: 48}}
  - {swarms: 4, interval: 24, enemies: {imp: 80, weasel: 16}}
  - {swarms: 4, interval: 26, enemies: {imp: 120, weasel: 30, oni: 2}}
  - {swarms: 4, interval: 26, enemies: {imp: 160, weasel: 36, oni: 4, kappa: 20}}
  - {swarms: 5, interval: 20, enemies: {imp: 210, weasel: 44, oni: 5, kappa: 24, skeleton: 20}}
  - {swarms: 5, interval: 20, enemies: {imp: 270, weasel: 52, oni: 7, kappa: 28, skeleton: 26, tengu: 16}}
  - {swarms: 5, interval: 20, enemies: {imp: 340, weasel: 64, oni: 9, kappa: 34, skeleton: 32, tengu: 22, lantern: 10}}
  - {swarms: 5, interval: 20, enemies: {imp: 440, weasel: 80, oni: 11, kappa: 40, skeleton: 38, tengu: 28, lantern: 14}}
  - swarms: 5
    interval: 20
    enemies: {imp: 570, weasel: 100, oni: 13, kappa: 46, skeleton: 44, tengu: 34, lantern: 18, snow_woman: 6}
  - swarms: 5
    interval: 20
    enemies: {imp: 720, weasel: 120, oni: 16, kappa: 52, skeleton: 50, tengu: 40, lantern: 22, snow_woman: 9}
  - swarms: 5
    interval: 20
    enemies: {imp: 880, weasel: 140, oni: 19, kappa: 60, skeleton: 56, tengu: 46, lantern: 26, snow_woman: 12}
  - swarms: 5
    interval: 20
    enemies: {imp: 1000, weasel: 160, oni: 22, kappa: 66, skeleton: 62, tengu: 52, lantern: 30, snow_woman: 15,
              oni_king: 1}
endless: {count_percent: 15, strength_percent: 10, most_enemies: 6000}
