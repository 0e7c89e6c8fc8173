# Starting decks; the first is the default.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
decks:
  - id: apprentice
    archetype: bench
    pick_when: You are new, or want the shop to decide.
    vials: {water: 3, fire: 3, acid: 2, lava: 2, sand: 2, oil: 2, gunpowder: 1, frost: 1}

  - id: arsonist
    archetype: fire
    pick_when: You want to burn from the first pour.
    vials: {fire: 5, lava: 2, oil: 3, coal: 2, gunpowder: 1, water: 2, acid: 1}
    effects:
      - {do: stat, stat: swaps, add: -1}

  - id: sapper
    archetype: blast
    pick_when: You like to lay a charge and then light it.
    vials: {gunpowder: 4, fire: 3, spark: 2, sodium: 2, water: 3, lava: 1, oil: 1}
    effects:
      - {do: tune, family: blast, wider_blast: 2}

  - id: glacier
    archetype: frost
    pick_when: You want to freeze and thaw.
    vials: {frost: 4, water: 4, brine: 2, fire: 2, lava: 2, salt: 1, acid: 1}
    effects:
      - {do: stat, stat: hand_size, add: 1}

  - id: etcher
    archetype: acid
    pick_when: You want a thin, reliable deck.
    vials: {acid: 4, water: 2, soda: 2, brine: 1, fire: 2, lava: 1}
    effects:
      - {do: stat, stat: removal_cost, add: -2}

  - id: galvanist
    archetype: storm
    pick_when: You trust your engine more than your pours.
    vials: {spark: 4, brine: 2, water: 3, acid: 2, fire: 2, lava: 2, gunpowder: 1}
    effects:
      - {do: stat, stat: slots, add: 1}
      - {do: stat, stat: pours, add: -1}

  - id: gardener
    archetype: garden
    pick_when: You want to invest early and grow.
    vials: {water: 5, seed: 3, fire: 3, acid: 2, sand: 1, lava: 1, oil: 1}
    effects:
      - {do: stat, stat: starting_money, add: 8}

  - id: geologist
    archetype: earth
    pick_when: You plan several rounds ahead.
    vials: {lava: 3, water: 3, acid: 3, fire: 2, sand: 2, gunpowder: 1, spark: 1, oil: 1}
    effects:
      - {do: stat, stat: keep_beaker, add: 1}
