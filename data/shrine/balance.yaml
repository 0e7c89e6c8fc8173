# What a well-balanced Shrine looks like. No rule of the game reads this; balance/shrine/goals.py describes each key.
version: 1
win_percent:
  random: [0, 5]
  greedy: [30, 70]
  greedy_no_building: [0, 0]
chemistry_points: 10
defence_seconds: [90, 150]
largest_wave: 1000
build_seconds: 100
run_minutes: 60
