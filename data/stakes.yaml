# Stake K is played under the first K of these.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
stakes:
  - id: copper
    effects:
      - {do: stat, stat: target_percent, percent: 120}

  - id: tin
    effects:
      - {do: stat, stat: pour_pay, percent: 0}

  - id: iron
    effects:
      - {do: stat, stat: shop_objects, add: -1}

  - id: lead
    effects:
      - {do: scatter, on: round_start, material: sludge, amount: 260}

  - id: mercury
    effects:
      - {do: stat, stat: amount_percent, percent: 90}

  - id: silver
    effects:
      - {do: stat, stat: rare_percent, percent: 50}

  - id: gold
    effects:
      - {do: stat, stat: bosses, add: 1}

  - id: platinum
    effects:
      - {do: stat, stat: steep_curve, add: 1}
