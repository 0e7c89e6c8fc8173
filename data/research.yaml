# How the bundles of unlocks.yaml are earned, in its order. career/research.py describes each field.
version: 1
points: {trials: 2, bosses: 3, reactions: 1, wins: 20}
costs: [15, 20, 25, 25, 30, 30, 35, 35, 40, 40, 45, 45, 100]
