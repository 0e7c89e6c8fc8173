# What a well-balanced Lab looks like. No rule of the game reads this; balance/lab/aims.py describes each key.
version: 1

survival_percent: [97, 85, 85, 85, 93, 93, 93, 93]

win_percent:
  random: [0, 5]
  casual: [12, 30]
  greedy: [30, 50]
  lookahead: [80, 95]
too_easy_percent: 98

effect_points: 10
build_defining: []
dead_pick_percent: 3
review_pick_percent: [5, 40]
burst_factor: 10

archetype_percent: 40
top_five_percent: [10, 30]

purchases: [1, 2]
rerolls: [1, 2]
too_many_rerolls: 5
dry_spell_shops: 3
dry_spell_percent: 10

skill_ratio: 2
pointless_skill_ratio: 1.3
deep_pour_percent: 25
capped_pour_percent: 5
losing_antes: [2, 4]

pour_seconds: 20
shop_seconds: 45
winning_minutes: [30, 60]
