# Catalysts sit in slots and change the chemistry, the score or the run.
# Names and effect text are in locale/en/lab.po; docs/content.md explains the effects.
version: 1
catalysts:
  # Fire
  - id: bellows
    archetype: fire
    role: payoff
    rarity: common
    price: 4
    pick_when: You pour fire or lava most rounds.
    effects:
      - {do: mult, value: 7, if: cells.burn}

  - id: kindling
    archetype: fire
    role: payoff
    rarity: common
    price: 3
    pick_when: You open chains by lighting something.
    effects:
      - {do: chips, value: 320, if: first.burn}

  - id: slow_match
    archetype: fire
    role: enabler
    rarity: common
    price: 3
    pick_when: Your fires die before they reach the next cup.
    effects:
      - {do: material, material: fire, lifetime: 110}
      - {do: mult, value: 8, if: vial.fire}

  - id: pilot_light
    archetype: fire
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: Your deck is full of fuel and short of flame.
    effects:
      - {do: stream, on: settle, material: fire, percent: 50}

  - id: tinderbox
    archetype: fire
    role: enabler
    rarity: common
    price: 4
    pick_when: Glass cups keep stopping your chains.
    effects:
      - {do: transmute, on: round_start, of: glass, material: wood}

  - id: oil_lamp
    archetype: fire
    role: utility
    rarity: common
    price: 3
    pick_when: You want to light the same cup twice.
    effects:
      - {do: restore, on: pour, of: oil}
      - {do: mult, value: 11, if: used.oil}

  - id: charcoal_burner
    archetype: fire
    role: economy
    rarity: common
    price: 3
    pick_when: You burn or dissolve cups anyway.
    effects:
      - {do: money, on: scored, per: used.wood, every: 4, most: 3}

  - id: firebrand
    archetype: fire
    role: payoff
    rarity: common
    price: 5
    pick_when: You are collecting fire vials.
    effects:
      - {do: mult, value: 1.5, per: deck.fire}

  - id: greek_fire
    archetype: fire
    role: enabler
    rarity: uncommon
    price: 6
    pick_when: Water keeps putting out your chains.
    effects:
      - {do: reaction, family: burn, a: fire, b: water, a_becomes: fire, b_becomes: fire, period: 5}
      - {do: mult, value: 1, per: cells.burn, every: 30}

  - id: backdraft
    archetype: fire
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: You want fires to reach metal, water and sand.
    effects:
      - {do: tune, family: burn, emits: spark}

  - id: stoker
    archetype: fire
    role: scaling
    rarity: uncommon
    price: 6
    pick_when: It is early, and you burn something most pours.
    effects:
      - {do: grow, on: scored, if: cells.burn}
      - {do: mult, value: 1, per: counter}

  - id: flash_point
    archetype: fire
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You hold burn payoffs and the beaker is wet.
    effects:
      - {do: counts_as, family: boil, also: burn}
      - {do: chips, value: 220, if: cells.boil}

  - id: wildfire
    archetype: fire
    role: payoff
    rarity: rare
    price: 8
    pick_when: You can set the whole beaker alight.
    effects:
      - {do: xmult, value: 0.25, per: cells.burn, every: 50, most: 3}

  # Blast
  - id: big_bang
    archetype: blast
    role: enabler
    rarity: common
    price: 3
    pick_when: Your blasts stop just short of the next cup.
    effects:
      - {do: tune, family: blast, wider_blast: 6}
      - {do: chips, value: 100, if: cells.blast}

  - id: demolition
    archetype: blast
    role: payoff
    rarity: common
    price: 5
    pick_when: You break cups, by any means.
    effects:
      - {do: chips, value: 1, per: used.solid, every: 1, most: 200}

  - id: flash_powder
    archetype: blast
    role: payoff
    rarity: common
    price: 3
    pick_when: Your pours are short and sharp.
    effects:
      - {do: mult, value: 8, if: ticks <= 180}

  - id: insurance
    archetype: blast
    role: economy
    rarity: common
    price: 2
    pick_when: You often need every pour.
    effects:
      - {do: money, on: round_end, value: 10, if: pours_left == 0}

  - id: blast_shield
    archetype: blast
    role: utility
    rarity: common
    price: 2
    pick_when: You blast early, then dig for a finisher.
    effects:
      - {do: swaps, on: scored, value: 2, if: cells.blast}

  - id: powder_keg
    archetype: blast
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: Your fire reaches the bottom with nothing to do.
    effects:
      - {do: layer, on: round_start, material: gunpowder, amount: 3}

  - id: shrapnel
    archetype: blast
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: You can start one blast and want five.
    effects:
      - {do: material, material: glass, blasts_to: gunpowder}
      - {do: material, material: stone, blasts_to: gunpowder}
      - {do: chips, value: 90, if: cells.blast}

  - id: aftershock
    archetype: blast
    role: enabler
    rarity: uncommon
    price: 7
    pick_when: You blast once and want the rest to mix.
    effects:
      - {do: leak, on: settle, of: loose, amount: 6, if: cells.blast, once: true}

  - id: dust_explosion
    archetype: blast
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You hold both sand and fire.
    effects:
      - {do: acts_as, material: sand, like: gunpowder}
      - {do: mult, value: 7, if: cells.blast}

  - id: cluster_bomb
    archetype: blast
    role: payoff
    rarity: uncommon
    price: 5
    pick_when: Your deck has many copies of a few materials.
    effects:
      - {do: mult, value: 12, per: twins}

  - id: crater
    archetype: blast
    role: scaling
    rarity: uncommon
    price: 6
    pick_when: It is early, and you hold gunpowder.
    effects:
      - {do: grow, on: scored, per: cells.blast, every: 10}
      - {do: chips, value: 3, per: counter}

  - id: detonator
    archetype: blast
    role: payoff
    rarity: rare
    price: 8
    pick_when: You can find the fuse in most beakers.
    effects:
      - {do: xmult, value: 2, if: link.burn.blast}

  # Tide
  - id: condenser
    archetype: tide
    role: enabler
    rarity: common
    price: 4
    pick_when: You boil water and want to use it again.
    effects:
      - {do: material, material: steam, decays_to: water}
      - {do: rain, on: settle, of: steam, material: water, amount: 200}
      - {do: mult, value: 6, if: cells.boil}

  - id: high_tide
    archetype: tide
    role: payoff
    rarity: uncommon
    price: 5
    pick_when: You get close to the target and need a push.
    effects:
      - {do: mult, value: 1, per: progress, every: 4}

  - id: steam_whistle
    archetype: tide
    role: payoff
    rarity: common
    price: 3
    pick_when: You put heat to pools.
    effects:
      - {do: chips, value: 8, per: cells.boil, most: 280}

  - id: mudlark
    archetype: tide
    role: economy
    rarity: common
    price: 3
    pick_when: You soak sand and leave it there.
    effects:
      - {do: money, on: round_end, per: left.mud, every: 8, most: 5}

  - id: deep_diver
    archetype: tide
    role: payoff
    rarity: common
    price: 3
    pick_when: Your chains run all the way down.
    effects:
      - {do: mult, value: 6, if: lowest <= 15}

  - id: sponge
    archetype: tide
    role: payoff
    rarity: common
    price: 4
    pick_when: Water and sand are still in your deck.
    effects:
      - {do: weigh, family: soak, percent: 500}

  - id: reservoir
    archetype: tide
    role: scaling
    rarity: common
    price: 5
    pick_when: You are winning with pours to spare.
    effects:
      - {do: grow, on: round_end, per: pours_left}
      - {do: chips, value: 8, per: counter}

  - id: fountain
    archetype: tide
    role: enabler
    rarity: rare
    price: 9
    pick_when: Liquids pool on the floor, doing nothing.
    effects:
      - {do: hoist, on: settle, of: liquid, amount: 70}

  - id: water_splitter
    archetype: tide
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You boil water beside flames and want blasts.
    effects:
      - {do: tune, product: steam, instead: hydrogen}
      - {do: mult, value: 5, if: cells.quench}

  - id: pressure_cooker
    archetype: tide
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: You boil something most pours.
    effects:
      - {do: physics, lid: true}
      - {do: xmult, value: 1.6, if: cells.boil}

  - id: undertow
    archetype: tide
    role: payoff
    rarity: uncommon
    price: 5
    pick_when: You start chains from pools.
    effects:
      - {do: xmult, value: 2.5, if: hit.water}

  - id: bottomless_flask
    archetype: tide
    role: utility
    rarity: uncommon
    price: 5
    pick_when: One liquid vial carries your deck.
    effects:
      - {do: refill, on: scored, if: vial.liquid and depth >= 2, once: true}
      - {do: xmult, value: 1.3, if: vial.liquid and depth >= 2, once: true}

  - id: monsoon
    archetype: tide
    role: enabler
    rarity: rare
    price: 8
    pick_when: You want every pour to touch every cup.
    effects:
      - {do: scatter, on: settle, material: water, amount: 160}

  # Frost
  - id: permafrost
    archetype: frost
    role: enabler
    rarity: common
    price: 2
    pick_when: One frost vial should freeze several cups.
    effects:
      - {do: tune, material: frost, unspent: true}
      - {do: mult, value: 15, if: cells.freeze}

  - id: ice_sculptor
    archetype: frost
    role: payoff
    rarity: common
    price: 3
    pick_when: You freeze things and keep them frozen.
    effects:
      - {do: chips, value: 1, per: left.ice, most: 240}

  - id: road_salt
    archetype: frost
    role: bridge
    rarity: common
    price: 2
    pick_when: You want every ice cup and plug to give way without heat.
    effects:
      - {do: coat, on: settle, of: ice, material: brine, amount: 3}

  - id: ice_cube
    archetype: frost
    role: payoff
    rarity: common
    price: 3
    pick_when: You need strength now and a slot later.
    effects:
      - {do: mult, base: 12, value: -2, per: counter}
      - {do: grow, on: round_end}
      - {do: expire, on: round_end, if: counter >= 6}

  - id: ice_vendor
    archetype: frost
    role: economy
    rarity: common
    price: 3
    pick_when: You melt a plug most rounds.
    effects:
      - {do: money, on: scored, value: 3, if: cells.melt, once: true}

  - id: cool_head
    archetype: frost
    role: payoff
    rarity: common
    price: 4
    pick_when: Your hands are good as dealt.
    effects:
      - {do: chips, value: 22, per: swaps_left}

  - id: cold_snap
    archetype: frost
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: You want a melt on top of every boil.
    effects:
      - {do: transmute, on: pour, of: water, material: ice, region: surface}
      - {do: chips, value: 100, if: cells.melt}

  - id: slush
    archetype: frost
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: You want a second chain for free on the first pour.
    effects:
      - {do: material, material: ice, phase: powder}
      - {do: chips, value: 1, per: left.ice, every: 2}

  - id: thaw
    archetype: frost
    role: payoff
    rarity: uncommon
    price: 5
    pick_when: You can mix cold and heat in one pour.
    effects:
      - {do: xmult, value: 4, if: cells.freeze and cells.melt}

  - id: cold_storage
    archetype: frost
    role: scaling
    rarity: uncommon
    price: 5
    pick_when: Your deck is finished, and packs are cheap.
    effects:
      - {do: grow, on: skip}
      - {do: mult, value: 3, per: counter}

  - id: thermal_shock
    archetype: frost
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You hold frost, and glass cups are in the way.
    effects:
      - {do: reaction, family: blast, a: frost, b: glass, a_becomes: frost, b_becomes: sand, period: 5, blast: 4}
      - {do: mult, value: 14, if: vial.frost}

  - id: snow_globe
    archetype: frost
    role: enabler
    rarity: rare
    price: 8
    pick_when: You hold frost and want to empty every cup at once.
    effects:
      - {do: flip, if: cells.freeze, once: true}

  - id: ice_nine
    archetype: frost
    role: payoff
    rarity: rare
    price: 8
    pick_when: You hold frost, and the beaker is full of pools.
    effects:
      - {do: xmult, value: 0.25, per: made.ice, every: 4, most: 4}

  # Acid
  - id: etching
    archetype: acid
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: Your pours chew through many things.
    effects:
      - {do: mult, value: 1, per: eaten_kinds}

  - id: effervescence
    archetype: acid
    role: payoff
    rarity: common
    price: 4
    pick_when: Your pours touch many materials.
    effects:
      - {do: chips, value: 8, per: reactions}

  - id: gold_panner
    archetype: acid
    role: economy
    rarity: common
    price: 3
    pick_when: You finish off whatever you start.
    effects:
      - {do: money, on: scored, value: 3, if: wiped_out}

  - id: sour_note
    archetype: acid
    role: enabler
    rarity: common
    price: 2
    pick_when: You want more acid without buying it.
    effects:
      - {do: alter, material: acid, if: vial.water}
      - {do: mult, value: 11, if: vial.water}

  - id: bubble_bath
    archetype: acid
    role: payoff
    rarity: common
    price: 3
    pick_when: Your acid drops cups onto other cups.
    effects:
      - {do: mult, value: 3, per: causes.dissolve}

  - id: distillate
    archetype: acid
    role: scaling
    rarity: common
    price: 3
    pick_when: You are thinning your deck.
    effects:
      - {do: grow, on: remove}
      - {do: mult, base: 1, value: 2, per: counter}

  - id: aqua_regia
    archetype: acid
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: You hold acid, and glass cups are in the way.
    effects:
      - {do: reaction, family: dissolve, a: acid, b: glass, a_becomes: air, b_becomes: air, period: 6}

  - id: acid_rain
    archetype: acid
    role: enabler
    rarity: uncommon
    price: 5
    pick_when: Your acid runs off before it eats through.
    effects:
      - {do: material, material: acid, sticky: true}
      - {do: chips, value: 180, if: cells.dissolve}

  - id: auger
    archetype: acid
    role: utility
    rarity: uncommon
    price: 6
    pick_when: You want any vial to open any cup.
    effects:
      - {do: drill, on: pour, of: solid, amount: 14}

  - id: titration
    archetype: acid
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: You can stop a chain where you mean to.
    effects:
      - {do: xmult, value: 2, if: kinds == 3}

  - id: accelerant
    archetype: acid
    role: utility
    rarity: uncommon
    price: 5
    pick_when: Reagents slip past each other without reacting.
    effects:
      - {do: tune, period_percent: 50}
      - {do: mult, value: 8, if: cells.fizz}

  - id: corrosion
    archetype: acid
    role: scaling
    rarity: rare
    price: 9
    pick_when: You pour acid every round, with many rounds to go.
    effects:
      - {do: grow, on: scored, if: cells.dissolve}
      - {do: xmult, value: 0.1, per: counter}

  # Storm
  - id: circuit
    archetype: storm
    role: payoff
    rarity: common
    price: 4
    pick_when: Your chains branch.
    effects:
      - {do: chips, value: 13, per: links}

  - id: static
    archetype: storm
    role: payoff
    rarity: common
    price: 3
    pick_when: Your deck is mostly elements.
    effects:
      - {do: mult, value: 1, per: hand.element}

  - id: ball_lightning
    archetype: storm
    role: enabler
    rarity: common
    price: 3
    pick_when: Your sparks fade in a heap before they reach metal.
    effects:
      - {do: material, material: spark, phase: liquid}
      - {do: mult, value: 14, if: cells.shock}

  - id: meter
    archetype: storm
    role: economy
    rarity: common
    price: 3
    pick_when: You have swaps to spare.
    effects:
      - {do: money, on: swap, value: 1, if: swapped >= 4}

  - id: electroplating
    archetype: storm
    role: payoff
    rarity: common
    price: 3
    pick_when: You buy modifiers and fine packs.
    effects:
      - {do: chips, base: 30, value: 30, per: deck_modified}

  - id: lightning_rod
    archetype: storm
    role: enabler
    rarity: uncommon
    price: 7
    pick_when: You want shocks without drawing a spark.
    effects:
      - {do: strike, on: settle, of: metal, material: spark, amount: 4}

  - id: tesla_coil
    archetype: storm
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: Your other catalysts add chips or mult, and it sits last.
    effects:
      - {do: mult, value: 1.5, per: fired}

  - id: capacitor
    archetype: storm
    role: scaling
    rarity: uncommon
    price: 5
    pick_when: You shock now and then, when it counts.
    effects:
      - {do: grow, on: scored}
      - {do: mult, value: 9, per: counter, if: cells.shock}
      - {do: reset, on: scored, if: cells.shock}

  - id: arc_lamp
    archetype: storm
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: Your chains travel sideways.
    effects:
      - {do: mult, value: 1, per: spread, every: 6}

  - id: thunder
    archetype: storm
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You hold sparks and blast payoffs.
    effects:
      - {do: tune, family: shock, blast: 3}
      - {do: counts_as, family: shock, also: blast}
      - {do: mult, value: 20, if: cells.shock}

  - id: battery
    archetype: storm
    role: utility
    rarity: uncommon
    price: 5
    pick_when: You can shock once a round.
    effects:
      - {do: pours, on: scored, if: cells.shock, once: true}
      - {do: xmult, value: 2, if: cells.shock}

  - id: superconductor
    archetype: storm
    role: payoff
    rarity: rare
    price: 8
    pick_when: Your shocks set off other things.
    effects:
      - {do: xmult, value: 4, if: cells.shock and kinds >= 3}

  # Garden
  - id: seed_drill
    archetype: garden
    role: enabler
    rarity: common
    price: 4
    pick_when: You pour water and want it to grow things.
    effects:
      - {do: scatter, on: round_start, material: seed, amount: 70}

  - id: ivy
    archetype: garden
    role: enabler
    rarity: common
    price: 3
    pick_when: You want water and fire to find something everywhere.
    effects:
      - {do: coat, on: pour, of: solid, material: plant, amount: 1}

  - id: harvest
    archetype: garden
    role: economy
    rarity: common
    price: 3
    pick_when: You take a new material from every pack.
    effects:
      - {do: money, on: round_end, per: deck_kinds, every: 3}

  - id: greenhouse
    archetype: garden
    role: scaling
    rarity: common
    price: 5
    pick_when: It is early.
    effects:
      - {do: grow, on: round_end}
      - {do: mult, base: 1, value: 0.5, per: counter}

  - id: perennial
    archetype: garden
    role: scaling
    rarity: common
    price: 3
    pick_when: Your deck is small, so the same vials come round.
    effects:
      - {do: enlarge, on: scored, value: 25}
      - {do: chips, value: 1, per: amount, every: 2}

  - id: compost
    archetype: garden
    role: scaling
    rarity: common
    price: 3
    pick_when: You swap a lot.
    effects:
      - {do: grow, on: swap, per: swapped}
      - {do: chips, value: 1, per: counter}

  - id: monoculture
    archetype: garden
    role: payoff
    rarity: common
    price: 2
    pick_when: One material finds a target everywhere.
    effects:
      - {do: chips, value: 340, if: same_vial}

  - id: biodiversity
    archetype: garden
    role: payoff
    rarity: common
    price: 3
    pick_when: You add to the beaker more than you destroy.
    effects:
      - {do: mult, value: 1, per: beaker_kinds, every: 5}

  - id: fertiliser
    archetype: garden
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You soak sand and want it to lead somewhere.
    effects:
      - {do: reaction, family: grow, a: water, b: mud, a_becomes: air, b_becomes: plant, period: 8}
      - {do: chips, value: 180, if: cells.grow}

  - id: canopy
    archetype: garden
    role: payoff
    rarity: uncommon
    price: 7
    pick_when: You grow plants and do not burn them.
    effects:
      - {do: xmult, value: 0.25, per: left.plant, every: 50, most: 3}

  - id: slash_and_burn
    archetype: garden
    role: bridge
    rarity: uncommon
    price: 5
    pick_when: You water first and light second.
    effects:
      - {do: mult, value: 36, if: earlier.grow and cells.burn}

  - id: cuttings
    archetype: garden
    role: utility
    rarity: uncommon
    price: 5
    pick_when: You want more of your best vial.
    effects:
      - {do: duplicate, on: scored, if: depth >= 3, once: true}

  - id: crop_rotation
    archetype: garden
    role: payoff
    rarity: rare
    price: 8
    pick_when: Your deck is varied, or you win in one pour.
    effects:
      - {do: xmult, value: 1.6, if: repeated_kinds == 0}

  # Earth
  - id: hourglass
    archetype: earth
    role: enabler
    rarity: common
    price: 2
    pick_when: Sand is still in your deck.
    effects:
      - {do: material, material: sand, recycles: true}
      - {do: chips, value: 380, if: vial.sand}

  - id: glassblower
    archetype: earth
    role: payoff
    rarity: common
    price: 3
    pick_when: You pour lava or sparks on sand.
    effects:
      - {do: mult, value: 1, per: made.glass, every: 2, most: 12}

  - id: sediment
    archetype: earth
    role: payoff
    rarity: common
    price: 3
    pick_when: You fill the beaker up.
    effects:
      - {do: chips, value: 1, per: fill, every: 14}

  - id: prospector
    archetype: earth
    role: economy
    rarity: common
    price: 3
    pick_when: You pour powders.
    effects:
      - {do: money, on: scored, value: 4, if: vial.powder and depth >= 2}

  - id: heavy_hand
    archetype: earth
    role: enabler
    rarity: common
    price: 3
    pick_when: You pour powders, and want cups to overflow.
    effects:
      - {do: alter, percent: 200, if: vial.powder}
      - {do: mult, value: 8, if: vial.powder}

  - id: sand_timer
    archetype: earth
    role: payoff
    rarity: common
    price: 3
    pick_when: Your chains are slow burners.
    effects:
      - {do: chips, value: 1, per: ticks, every: 4}

  - id: plumb_bob
    archetype: earth
    role: payoff
    rarity: common
    price: 2
    pick_when: You seldom tilt the vial.
    effects:
      - {do: chips, value: 130, if: angle == 0}

  - id: heavy_oil
    archetype: earth
    role: bridge
    rarity: common
    price: 2
    pick_when: You want oil to start something without a flame.
    effects:
      - {do: material, material: oil, density: 1280}
      - {do: chips, value: 350, if: vial.oil}

  - id: bedrock
    archetype: earth
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: Only the bosses worry you.
    effects:
      - {do: xmult, value: 1.75, if: boss}

  - id: obsidian
    archetype: earth
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: Your lava falls through something into water.
    effects:
      - {do: xmult, value: 2, if: chain.quench and depth >= 2}

  - id: rock_collector
    archetype: earth
    role: scaling
    rarity: uncommon
    price: 6
    pick_when: It is early, and you buy something in every shop.
    effects:
      - {do: grow, on: buy}
      - {do: mult, value: 0.5, per: counter}

  - id: magma_chamber
    archetype: earth
    role: enabler
    rarity: rare
    price: 8
    pick_when: Your chains drop things to the floor.
    effects:
      - {do: transmute, on: settle, of: powder, material: lava, region: low}

  - id: earthquake
    archetype: earth
    role: enabler
    rarity: rare
    price: 8
    pick_when: You can set up with one pour and cash in with the next.
    effects:
      - {do: jolt, on: pour, of: loose, amount: 9, if: pour_number == 2}

  # Chain
  - id: lab_notes
    archetype: chain
    role: economy
    rarity: common
    price: 4
    pick_when: Your pours are varied.
    effects:
      - {do: money, on: scored, per: new_kinds, every: 2}

  - id: domino
    archetype: chain
    role: payoff
    rarity: common
    price: 5
    pick_when: You aim for depth.
    effects:
      - {do: mult, value: 1.5, per: depth}

  - id: bank_shot
    archetype: chain
    role: payoff
    rarity: common
    price: 3
    pick_when: You like angled pours.
    effects:
      - {do: mult, value: 7, if: angle >= 20}

  - id: wanderer
    archetype: chain
    role: payoff
    rarity: common
    price: 3
    pick_when: You work both sides of the beaker.
    effects:
      - {do: chips, value: 10, per: moved}

  - id: short_fuse
    archetype: chain
    role: payoff
    rarity: uncommon
    price: 6
    pick_when: You chain that deep most rounds.
    effects:
      - {do: xmult, value: 1.75, if: depth >= 4}

  - id: research_grant
    archetype: chain
    role: scaling
    rarity: uncommon
    price: 6
    pick_when: Your rounds are varied, and many remain.
    effects:
      - {do: grow, on: round_end, if: round_kinds >= 6}
      - {do: mult, value: 2, per: counter}

  - id: streak
    archetype: chain
    role: scaling
    rarity: uncommon
    price: 6
    pick_when: You never waste a pour.
    effects:
      - {do: grow, on: scored, if: depth >= 3}
      - {do: mult, value: 1, per: counter}
      - {do: reset, on: scored, if: depth < 3}

  - id: grand_finale
    archetype: chain
    role: payoff
    rarity: uncommon
    price: 7
    pick_when: You can save the best cup for last.
    effects:
      - {do: xmult, value: 2.5, if: pours_left == 0}

  - id: twin_spout
    archetype: chain
    role: enabler
    rarity: rare
    price: 8
    pick_when: You want two chains from one vial.
    effects:
      - {do: stream, mirrored: true}
      - {do: xmult, value: 1.25}

  - id: mixologist
    archetype: chain
    role: bridge
    rarity: rare
    price: 8
    pick_when: Your vials react with each other.
    effects:
      - {do: stream, from_hand: true, percent: 70, delay: 90}

  - id: chain_lightning
    archetype: chain
    role: payoff
    rarity: rare
    price: 10
    pick_when: You aim for depth, and have added mult to multiply.
    effects:
      - {do: xmult, value: 0.2, per: depth}

  # Bench
  - id: test_tube_mirror
    archetype: bench
    role: utility
    rarity: uncommon
    price: 5
    pick_when: You would rather know than guess.
    effects:
      - {do: stat, stat: score_preview, add: 1}
      - {do: mult, value: 2}

  - id: big_rack
    archetype: bench
    role: utility
    rarity: common
    price: 3
    pick_when: You need one particular vial each round.
    effects:
      - {do: stat, stat: hand_size, add: 2}

  - id: piggy_bank
    archetype: bench
    role: economy
    rarity: common
    price: 3
    pick_when: You are saving anyway.
    effects:
      - {do: money, on: round_end, per: money, every: 4, most: 5}

  - id: window_shopper
    archetype: bench
    role: scaling
    rarity: uncommon
    price: 6
    pick_when: You are hunting for one catalyst.
    effects:
      - {do: stat, stat: free_rerolls, add: 1}
      - {do: grow, on: reroll}
      - {do: chips, value: 8, per: counter}

  - id: gold_standard
    archetype: bench
    role: payoff
    rarity: uncommon
    price: 5
    pick_when: You keep a full purse.
    effects:
      - {do: mult, value: 1, per: money, every: 2, most: 25}

  - id: copycat
    archetype: bench
    role: bridge
    rarity: rare
    price: 8
    pick_when: One catalyst carries your score.
    effects:
      - {do: copy}

  - id: pawnbroker
    archetype: bench
    role: scaling
    rarity: rare
    price: 8
    pick_when: You can afford to churn cheap catalysts.
    effects:
      - {do: grow, on: sell}
      - {do: xmult, value: 0.2, per: counter}

  - id: specialist
    archetype: bench
    role: payoff
    rarity: rare
    price: 8
    pick_when: You have committed to one archetype.
    effects:
      - {do: xmult, value: 0.3, per: kin}

  # Legendary
  - id: philosophers_stone
    archetype: chain
    role: payoff
    rarity: legendary
    price: 16
    pick_when: Always, if your pours are varied.
    effects:
      - {do: xmult, value: 0.2, per: kinds}

  - id: alkahest
    archetype: acid
    role: enabler
    rarity: legendary
    price: 16
    pick_when: You want every pour to reach the floor.
    effects:
      - {do: stream, on: settle, material: acid, percent: 30}
      - {do: tune, material: acid, family: dissolve, unspent: true}
      - {do: xmult, value: 1.6}

  - id: phoenix
    archetype: fire
    role: utility
    rarity: legendary
    price: 16
    pick_when: Your first pour is always your best.
    effects:
      - {do: restore, on: pour, of: any}
      - {do: xmult, value: 2}

  - id: perpetual_motion
    archetype: tide
    role: enabler
    rarity: legendary
    price: 16
    pick_when: Your beaker ends up full and mixed.
    effects:
      - {do: hoist, on: settle, of: loose, amount: 160}
      - {do: xmult, value: 0.25, per: ticks, every: 250}
