# Permanent upgrades; each shop offers one.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
upgrades:
  - id: spare_flask
    archetype: bench
    role: utility
    rarity: rare
    price: 10
    pick_when: Your later pours still score well, whatever is in your hand.
    effects:
      - {do: stat, stat: pours, add: 1}
      - {do: stat, stat: swaps, add: -1}

  - id: rinse_station
    archetype: bench
    role: utility
    rarity: common
    price: 10
    pick_when: You dig for particular vials.
    effects:
      - {do: stat, stat: swaps, add: 3}

  - id: wide_rack
    archetype: bench
    role: utility
    rarity: common
    price: 10
    pick_when: You want more choice each pour.
    effects:
      - {do: stat, stat: hand_size, add: 2}

  - id: extra_clamp
    archetype: bench
    role: utility
    rarity: rare
    price: 10
    pick_when: Your slots are full of things you need.
    effects:
      - {do: stat, stat: slots, add: 1}

  - id: tall_vials
    archetype: bench
    role: enabler
    rarity: common
    price: 10
    pick_when: Your vials run out before the cup does.
    effects:
      - {do: stat, stat: amount_percent, percent: 200}

  - id: long_counter
    archetype: bench
    role: economy
    rarity: uncommon
    price: 10
    pick_when: You have money and little to spend it on.
    effects:
      - {do: stat, stat: shop_objects, add: 1}

  - id: trade_discount
    archetype: bench
    role: economy
    rarity: uncommon
    price: 10
    pick_when: Many shops remain.
    effects:
      - {do: stat, stat: price_percent, percent: 60}

  - id: catalogue
    archetype: bench
    role: economy
    rarity: common
    price: 10
    pick_when: You reroll most shops.
    effects:
      - {do: stat, stat: reroll_cost, add: -3}

  - id: endowment
    archetype: bench
    role: economy
    rarity: uncommon
    price: 10
    pick_when: You hold more than $25.
    effects:
      - {do: stat, stat: interest_cap, add: 5}
      - {do: stat, stat: interest_step, add: -2}

  - id: sample_case
    archetype: bench
    role: utility
    rarity: common
    price: 10
    pick_when: You are shaping your deck.
    effects:
      - {do: stat, stat: pack_choices, add: 2}
      - {do: stat, stat: modifier_chance, add: 85}

  - id: black_market
    archetype: bench
    role: utility
    rarity: uncommon
    price: 10
    pick_when: You need xmult.
    effects:
      - {do: stat, stat: rare_percent, percent: 400}

  - id: glassworks
    archetype: chain
    role: enabler
    rarity: uncommon
    price: 10
    pick_when: You want longer chains.
    effects:
      - {do: stat, stat: extra_pieces, add: 2}

  - id: spectroscope
    archetype: chain
    role: payoff
    rarity: uncommon
    price: 10
    pick_when: Your pours are varied.
    effects:
      - {do: stat, stat: variety_mult, add: 1}

  - id: chronograph
    archetype: chain
    role: payoff
    rarity: uncommon
    price: 10
    pick_when: Your chains are deep.
    effects:
      - {do: stat, stat: depth_mult, add: 1}

  - id: tenure
    archetype: bench
    role: economy
    rarity: common
    price: 10
    pick_when: It is early.
    effects:
      - {do: stat, stat: extra_reward, add: 3}

  - id: peer_review
    archetype: bench
    role: utility
    rarity: uncommon
    price: 10
    pick_when: You keep winning narrowly.
    effects:
      - {do: stat, stat: target_percent, percent: 85}
