# What a balance report of the Circuit aims at. balance/circuit/aims.py describes each.
version: 1

beats_random_percent: 85
most_wins_percent: 60
minutes: [20, 40]

# Guesses: nobody has been timed.
seconds: {decision: 7, pour: 20, bot_action: 1.5, step: 0.3, battle: 8}
