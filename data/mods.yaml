# Beaker modifications, which stay fitted for the rest of the run.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
mods:
  - id: extra_shelf
    archetype: chain
    role: enabler
    rarity: common
    price: 3
    pick_when: You want longer chains.
    effects:
      - {do: stat, stat: extra_pieces, add: 1}

  - id: water_jacket
    archetype: tide
    role: enabler
    rarity: uncommon
    price: 7
    pick_when: You drop lava, frost or sparks to the bottom.
    effects:
      - {do: layer, on: round_start, material: water, amount: 2}

  - id: oil_sump
    archetype: fire
    role: enabler
    rarity: common
    price: 4
    pick_when: You pour fire, and water is in the way.
    effects:
      - {do: coat, on: round_start, of: water, material: oil, amount: 2}

  - id: wax_lining
    archetype: frost
    role: enabler
    rarity: common
    price: 3
    pick_when: You pour heat and want stone to give way.
    effects:
      - {do: transmute, on: round_start, of: stone, material: wax}

  - id: fuse_wire
    archetype: blast
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: You want one flame to reach a whole side.
    effects:
      - {do: shelf, on: round_start, material: fuse, amount: 25}

  - id: stopper
    archetype: tide
    role: utility
    rarity: common
    price: 2
    pick_when: You want steam and hydrogen to stay and react.
    effects:
      - {do: physics, lid: true}
      - {do: chips, value: 50, if: cells.boil}

  - id: wide_spout
    archetype: bench
    role: utility
    rarity: common
    price: 3
    pick_when: You want to hit a cup and its rim at once.
    effects:
      - {do: stat, stat: stream_width, add: 4}

  - id: salt_cellar
    archetype: acid
    role: enabler
    rarity: common
    price: 5
    pick_when: You pour water and want it to dissolve something.
    effects:
      - {do: scatter, on: round_start, material: salt, amount: 100}
