# A vial holds one modifier, whose effects apply while that vial is poured.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
modifiers:
  - id: hot
    archetype: fire
    role: enabler
    rarity: common
    price: 2
    group: temperature
    pick_when: The vial holds fuel, or lands on some.
    effects:
      - {do: stream, material: fire, percent: 35, delay: 70}

  - id: chilled
    archetype: frost
    role: enabler
    rarity: uncommon
    price: 5
    group: temperature
    pick_when: The vial holds water, or lands in some.
    effects:
      - {do: stream, material: frost, percent: 35, delay: 70}

  - id: molten
    archetype: earth
    role: enabler
    rarity: common
    price: 4
    group: temperature
    pick_when: The vial leaves water, sand or metal behind.
    effects:
      - {do: stream, on: settle, material: lava, percent: 40}

  - id: pure
    archetype: bench
    role: payoff
    rarity: common
    price: 3
    group: purity
    pick_when: You pour this vial every round.
    effects:
      - {do: weigh, percent: 150}

  - id: concentrated
    archetype: bench
    role: enabler
    rarity: common
    price: 2
    group: purity
    pick_when: The vial runs out too soon.
    effects:
      - {do: alter, percent: 160}
      - {do: tune, period_percent: 60}

  - id: crude
    archetype: blast
    role: bridge
    rarity: common
    price: 3
    group: purity
    pick_when: The vial is hot, or is followed by something hot.
    effects:
      - {do: stream, material: gunpowder, percent: 35, delay: 20}

  - id: gilded
    archetype: bench
    role: economy
    rarity: common
    price: 3
    group: enchantment
    pick_when: You pour this vial every round.
    effects:
      - {do: money, on: scored, value: 3}

  - id: arcane
    archetype: bench
    role: payoff
    rarity: common
    price: 4
    group: enchantment
    pick_when: You pour this vial every round.
    effects:
      - {do: mult, value: 5}

  - id: echoing
    archetype: chain
    role: enabler
    rarity: common
    price: 2
    group: enchantment
    pick_when: The vial opens a way that it could then use.
    effects:
      - {do: stream, on: settle}

  - id: prismatic
    archetype: bench
    role: payoff
    rarity: rare
    price: 8
    group: enchantment
    pick_when: This vial makes your best pours.
    effects:
      - {do: xmult, value: 1.75}
