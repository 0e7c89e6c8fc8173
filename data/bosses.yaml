# Each boss rewrites one rule for its round.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
bosses:
  - id: deep_freeze
    ante: 1
    effects:
      - {do: transmute, on: pour, of: water, material: ice}

  - id: topsy_turvy
    ante: 1
    effects:
      - {do: flip, spills: true, once: true}

  - id: crosswind
    ante: 1
    effects:
      - {do: alter, drift: 25}

  - id: thimble
    ante: 1
    effects:
      - {do: stat, stat: amount_percent, percent: 50}

  - id: locked_rack
    ante: 1
    effects:
      - {do: stat, stat: swaps, percent: 0}

  - id: toll
    ante: 1
    effects:
      - {do: money, on: scored, value: -2}

  - id: short_rack
    ante: 1
    effects:
      - {do: stat, stat: hand_size, add: -2}

  - id: cold_start
    ante: 1
    effects:
      - {do: xmult, value: 0.5, if: pour_number == 1}

  - id: damp
    ante: 2
    effects:
      - {do: tune, family: burn, inert: true}

  - id: drain
    ante: 2
    effects:
      - {do: physics, drain: true}

  - id: sandstorm
    ante: 2
    effects:
      - {do: scatter, on: round_start, material: sludge, amount: 700}

  - id: butterfingers
    ante: 2
    effects:
      - {do: discard, on: scored, value: 2}

  - id: wax_seal
    ante: 2
    effects:
      - {do: shelf, on: round_start, material: wax}

  - id: bottleneck
    ante: 3
    effects:
      - {do: shelf, on: round_start, material: wall, amount: 35}

  - id: rush_hour
    ante: 3
    effects:
      - {do: stat, stat: pours, add: -1}

  - id: stopwatch
    ante: 3
    effects:
      - {do: physics, max_ticks: 60}

  - id: sceptic
    ante: 3
    effects:
      - {do: weigh, repeats_only: true, percent: 25}

  - id: evaporation
    ante: 4
    effects:
      - {do: transmute, on: pour, of: liquid, material: air, region: surface}

  - id: monotony
    ante: 4
    effects:
      - {do: stat, stat: variety_mult, percent: 0}

  - id: broken_link
    ante: 4
    effects:
      - {do: stat, stat: depth_mult, percent: 0}

  - id: vitrifier
    ante: 5
    effects:
      - {do: transmute, on: round_start, of: solid, material: glass}

  - id: inhibitor
    ante: 5
    effects:
      - {do: mute, slot: 0}

  - id: high_bar
    ante: 6
    effects:
      - {do: xmult, value: 0.5, if: depth < 4}

  - id: everest
    ante: 7
    effects:
      - {do: stat, stat: target_percent, percent: 150}
