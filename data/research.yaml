# How the bundles of unlocks.yaml are earned, in its order. career/research.py describes each field.
version: 1
points: {trials: 5, bosses: 10, reactions: 1, wins: 30}
costs: [20, 90, 100, 110, 120, 120, 130, 130, 140, 140, 150, 150, 250]
