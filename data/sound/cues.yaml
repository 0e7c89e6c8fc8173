# Every sound that a screen can ask for. Notes are steps of the scale: 0 is C3, 5 is C4, 10 is C5.
version: 1
scale: C3 D3 E3 G3 A3
cues:
  ui.hover: {loudness: -39, gap: 0.05, play: [{voice: block, notes: [15]}]}
  ui.focus: {loudness: -34, gap: 0.05, play: [{voice: block, notes: [13]}]}
  ui.press: {loudness: -28, play: [{voice: block, notes: [8, 13], every: 0.035}]}
  ui.tick: {loudness: -31, gap: 0.05, steps: 11, play: [{voice: block, notes: [8]}]}
  ui.open: {loudness: -29, play: [{voice: swish, gain: -8}, {voice: marimba, notes: [8, 10], every: 0.05}]}
  ui.close: {loudness: -30, play: [{voice: swish_down, gain: -8}, {voice: marimba, notes: [10, 8], every: 0.05}]}
  ui.screen: {loudness: -35, gap: 0.2, takes: 2, play: [{voice: swish}]}
  ui.toast: {loudness: -30, gap: 0.3, play: [{voice: glass, notes: [13]}]}
  refusal: {loudness: -24, gap: 0.2, play: [{voice: buzz, notes: [1, -1], every: 0.1, hold: 0.06}]}

  # One for each action of the rules, by its word
  action.start:
    loudness: -23
    play: [{voice: thump, gain: -3}, {voice: glass, notes: [10, 13], at: 0.03, every: 0.08}]
  action.pour: {loudness: -24, takes: 2, play: [{voice: cork, notes: [10]}, {voice: glass, notes: [18], gain: -20}]}
  action.swap:
    loudness: -25
    play: [{voice: swish_down}, {voice: glass, notes: [17, 15, 16], every: 0.05, gain: -7}]
  action.collect: {loudness: -21, play: [{voice: coin, notes: [15, 18, 17, 19, 20], every: 0.05}]}
  action.buy:
    loudness: -20
    play: [{voice: thump, gain: -4}, {voice: coin, notes: [18, 20], every: 0.07}, {voice: celesta, notes: [15], at: 0.07, gain: -7}]
  action.sell: {loudness: -22, play: [{voice: swish_down, gain: -7}, {voice: coin, notes: [20, 18, 15], every: 0.06}]}
  action.reroll:
    loudness: -24
    takes: 2
    play: [{voice: swish, gain: -8}, {voice: block, notes: [9, 12, 10, 13, 11, 15], every: 0.04}]
  action.remove: {loudness: -23, play: [{voice: shatter}, {voice: thump, gain: -6}]}
  action.leave: {loudness: -26, play: [{voice: bell, notes: [17, 15], every: 0.12}]}
  action.pick: {loudness: -21, play: [{voice: cork, notes: [8]}, {voice: celesta, notes: [10, 13, 15], every: 0.06, gain: -5}]}
  action.skip: {loudness: -28, play: [{voice: swish_down}, {voice: marimba, notes: [7, 5], every: 0.07}]}
  action.move: {loudness: -28, play: [{voice: block, notes: [7]}, {voice: glass, notes: [14], at: 0.03, gain: -12}]}
  action.endless:
    loudness: -19
    ducks: 1.2
    play: [{voice: gong, notes: [-1]}, {voice: harp, notes: [4, 6, 7, 9, 11, 12, 14, 16, 17, 19], every: 0.06, gain: -6}]
  action.retire: {loudness: -22, play: [{voice: celesta, notes: [15, 13, 12, 10], every: 0.14}]}

  # The hand
  deal: {loudness: -31, steps: 9, gap: 0.03, voices: 3, play: [{voice: glass, notes: [12]}, {voice: brush, gain: -13}]}
  select: {loudness: -29, play: [{voice: glass, notes: [15]}, {voice: block, notes: [10], gain: -4}]}
  mark: {loudness: -29, play: [{voice: block, notes: [9]}, {voice: brush, gain: -10}]}
  aim: {loudness: -36, gap: 0.05, play: [{voice: block, notes: [11]}]}

  # Pouring, by phase of matter
  pour.liquid: {loudness: -24, loop: 2, play: [{voice: trickle}]}
  pour.powder: {loudness: -27, loop: 2, play: [{voice: sift}]}
  pour.gas: {loudness: -26, loop: 2, play: [{voice: hiss}]}
  pour.solid: {loudness: -26, loop: 2, play: [{voice: rattle}]}
  land.liquid: {loudness: -24, gap: 0.2, takes: 3, play: [{voice: splash}]}
  land.powder: {loudness: -26, gap: 0.2, takes: 3, play: [{voice: patter}]}
  land.gas: {loudness: -27, gap: 0.2, takes: 2, play: [{voice: puff}]}
  land.solid: {loudness: -25, gap: 0.2, takes: 2, play: [{voice: thump}, {voice: rattle, hold: 0.12, gain: -14}]}

  # A family starts from its pitch in families.yaml, and climbs a step for each link of the chain
  reaction.burn: {loudness: -21, steps: 10, gap: 0.14, play: [{voice: flame, notes: [3]}]}
  reaction.blast: {loudness: -17, steps: 10, gap: 0.14, play: [{voice: boom, notes: [3]}]}
  reaction.boil: {loudness: -22, steps: 10, gap: 0.16, play: [{voice: kettle, notes: [3]}]}
  reaction.melt: {loudness: -21, steps: 10, gap: 0.16, play: [{voice: drip, notes: [3]}]}
  reaction.freeze: {loudness: -22, steps: 10, gap: 0.14, play: [{voice: crystal, notes: [3]}]}
  reaction.dissolve: {loudness: -22, steps: 10, gap: 0.16, play: [{voice: sizzle, notes: [3]}]}
  reaction.soak: {loudness: -21, steps: 10, gap: 0.14, play: [{voice: plop, notes: [3]}]}
  reaction.quench: {loudness: -22, steps: 10, gap: 0.16, play: [{voice: anvil, notes: [3]}]}
  reaction.shock: {loudness: -22, steps: 10, gap: 0.12, play: [{voice: zap, notes: [3]}]}
  reaction.grow: {loudness: -21, steps: 10, gap: 0.16, play: [{voice: sprout, notes: [3]}]}
  reaction.fizz: {loudness: -22, steps: 10, gap: 0.16, play: [{voice: bubbles, notes: [3]}]}
  reaction.bake: {loudness: -21, steps: 10, gap: 0.14, play: [{voice: clay, notes: [3]}]}
  chain:
    loudness: -20
    steps: 12
    gap: 0.06
    voices: 3
    play: [{voice: harp, notes: [5, 8], every: 0.03}, {voice: bell, notes: [10], at: 0.06, gain: -3}]

  # The tally
  chips: {loudness: -22, steps: 14, voices: 3, play: [{voice: marimba, notes: [7]}, {voice: block, notes: [12], gain: -7}]}
  mult: {loudness: -20, steps: 14, voices: 3, play: [{voice: pluck, notes: [2, 7]}, {voice: thump, gain: -5}]}
  xmult:
    loudness: -17
    steps: 14
    voices: 3
    play:
      - {voice: thump, gain: 4}
      - {voice: brass, notes: [0, 3, 5], hold: 0.1, gain: -6}
      - {voice: bell, notes: [10], at: 0.04, gain: -3}
      - {voice: shimmer, gain: -20}
  catalyst:
    loudness: -25
    steps: 8
    voices: 3
    play: [{voice: cork, notes: [7]}, {voice: glass, notes: [12], at: 0.025, gain: -6}]
  count: {loudness: -33, steps: 11, gap: 0.055, play: [{voice: block, notes: [9]}]}
  score:
    loudness: -18
    play: [{voice: thump, gain: 6}, {voice: harp, notes: [0, 5, 8, 12], every: 0.02, gain: -3}, {voice: shimmer, gain: -19}]
  target:
    loudness: -17
    gap: 1
    ducks: 1.1
    play:
      - {voice: bell, notes: [10, 12, 13, 15], every: 0.08}
      - {voice: brass, notes: [5, 8, 12], at: 0.24, hold: 0.4, gain: -7}
      - {voice: shimmer, at: 0.24, gain: -16}
  last_pour: {loudness: -24, gap: 1, play: [{voice: tom, notes: [-1, -3, -1, -3], every: 0.24}]}
  coin: {loudness: -25, steps: 8, voices: 3, play: [{voice: coin, notes: [13, 15], every: 0.045}]}
  reveal: {loudness: -29, steps: 8, voices: 3, play: [{voice: brush, gain: -8}, {voice: marimba, notes: [8], at: 0.02}]}

  # Occasions
  boss:
    loudness: -18
    gap: 1
    play: [{voice: gong, notes: [-4]}, {voice: brass, notes: [-4, -1, 1], at: 0.05, hold: 0.7, gain: -8}, {voice: thump}]
  pack:
    loudness: -21
    gap: 0.5
    play:
      - {voice: cork, notes: [5]}
      - {voice: harp, notes: [8, 9, 10, 11, 12, 13, 14, 15], at: 0.06, every: 0.035, gain: -9}
      - {voice: shimmer, at: 0.1, gain: -20}
  discovery:
    loudness: -20
    gap: 0.6
    play: [{voice: celesta, notes: [12, 13, 14, 18], every: 0.09}, {voice: shimmer, at: 0.2, gain: -20}]
  lesson: {loudness: -21, gap: 0.5, play: [{voice: vibes, notes: [10, 12, 15], every: 0.11, hold: 0.3}]}
  unlock:
    loudness: -18
    gap: 0.5
    ducks: 1.2
    play:
      - {voice: rim}
      - {voice: thump, at: 0.09}
      - {voice: celesta, notes: [8, 10, 11, 13, 15, 16], at: 0.18, every: 0.07, gain: -3}
      - {voice: pad, notes: [3, 6, 10], hold: 0.7, gain: -13}
  achievement:
    loudness: -18
    gap: 0.5
    ducks: 1
    play:
      - {voice: brass, notes: [8, 8, 10], every: 0.1, hold: 0.05, gain: -3}
      - {voice: brass, notes: [5, 8, 12], at: 0.3, hold: 0.35, gain: -6}
      - {voice: bell, notes: [17], at: 0.3, gain: -4}
  win:
    loudness: -16
    gap: 2
    ducks: 3.2
    play:
      - {voice: brass, notes: [7, 8, 9], every: 0.16, hold: 0.11}
      - {voice: brass, notes: [0, 4, 7, 10], at: 0.48, hold: 0.4, gain: -5}
      - {voice: brass, notes: [-2, 3, 6, 11], at: 0.96, hold: 0.4, gain: -5}
      - {voice: brass, notes: [-5, 0, 3, 7, 10, 12], at: 1.44, hold: 1.2, gain: -5}
      - {voice: tom, notes: [-1, -2, -5], at: 0.48, every: 0.48}
      - {voice: celesta, notes: [10, 12, 13, 15, 17, 18, 20], at: 1.44, every: 0.08, gain: -6}
      - {voice: shimmer, at: 1.44, gain: -13}
  loss:
    loudness: -20
    gap: 2
    ducks: 3.2
    play:
      - {voice: piano, notes: [12, 11, 10], every: 0.32, hold: 0.34}
      - {voice: piano, notes: [-1, 2, 5, 9], at: 0.96, every: 0.04, hold: 1.8, gain: -4}
      - {voice: puff, at: 0.96, gain: -12}

  # The sandbox
  paint: {loudness: -31, loop: 2, play: [{voice: sift}, {voice: trickle, gain: -9}]}
  erase: {loudness: -33, loop: 2, play: [{voice: hiss}]}
  saved: {loudness: -24, gap: 0.3, play: [{voice: rim, gain: -3}, {voice: celesta, notes: [13, 15], at: 0.06, every: 0.09}]}

  # The Circuit
  circuit.turn: {loudness: -27, steps: 4, gap: 0.2, play: [{voice: marimba, notes: [8, 10], every: 0.08}]}
  circuit.card: {loudness: -30, takes: 2, play: [{voice: brush}, {voice: block, notes: [11], at: 0.04, gain: -5}]}
  circuit.discard: {loudness: -29, play: [{voice: swish_down}, {voice: block, notes: [6], at: 0.08, gain: -4}]}
  circuit.die:
    loudness: -24
    gap: 0.2
    takes: 2
    play: [{voice: clay, notes: [13, 11, 14, 12], every: 0.075, gain: -4}, {voice: block, notes: [12, 13, 10], at: 0.3, every: 0.045}]
  circuit.hop: {loudness: -29, steps: 8, play: [{voice: marimba, notes: [5]}, {voice: block, notes: [8], gain: -5}]}
  circuit.summon:
    loudness: -21
    play: [{voice: swish, gain: -8}, {voice: thump, at: 0.1}, {voice: harp, notes: [5, 8, 12], at: 0.1, every: 0.045, gain: -3}]
  circuit.level:
    loudness: -20
    steps: 5
    play: [{voice: thump, gain: -3}, {voice: celesta, notes: [7, 8, 10, 12], every: 0.06}, {voice: shimmer, at: 0.15, gain: -20}]
  circuit.spell:
    loudness: -21
    play: [{voice: swish, gain: -9}, {voice: glass, notes: [14, 17, 16, 19, 21], every: 0.05}, {voice: shimmer, gain: -14}]
  circuit.item: {loudness: -24, play: [{voice: rim}, {voice: coin, notes: [11, 14], at: 0.04, every: 0.06, gain: -3}]}
  circuit.battle:
    loudness: -19
    gap: 0.5
    ducks: 0.8
    play: [{voice: tom, notes: [-1, -1, -3], every: 0.12}, {voice: brass, notes: [-1, 2, 4], at: 0.24, hold: 0.3, gain: -8}]
  circuit.strike: {loudness: -20, takes: 2, play: [{voice: blade, notes: [11]}, {voice: thump, at: 0.03, gain: 2}]}
  circuit.hold: {loudness: -22, play: [{voice: anvil, notes: [9]}, {voice: thump, gain: -4}]}
  circuit.fall: {loudness: -21, play: [{voice: shatter, gain: -3}, {voice: tom, notes: [2, -1, -4], every: 0.09}]}
  circuit.toll:
    loudness: -20
    play: [{voice: bell, notes: [4], gain: -2}, {voice: thump}, {voice: coin, notes: [19, 17, 16, 14], at: 0.1, every: 0.06, gain: -4}]
  circuit.pay: {loudness: -25, play: [{voice: coin, notes: [18, 16, 14], every: 0.055}]}
  circuit.gain: {loudness: -23, play: [{voice: coin, notes: [15, 17, 18, 20], every: 0.05}]}
  circuit.stone: {loudness: -24, steps: 4, play: [{voice: crystal, notes: [13]}, {voice: block, notes: [10], gain: -5}]}
  circuit.tile: {loudness: -25, gap: 0.2, play: [{voice: vibes, notes: [8, 11, 13], every: 0.07, hold: 0.12}]}
  circuit.checkpoint: {loudness: -23, play: [{voice: bell, notes: [13, 15], every: 0.09}]}
  circuit.lap:
    loudness: -19
    ducks: 0.7
    play: [{voice: brass, notes: [5, 7, 8], every: 0.09, hold: 0.06, gain: -4}, {voice: bell, notes: [10, 15], at: 0.27}]
  circuit.bankrupt:
    loudness: -20
    ducks: 1.2
    play: [{voice: reed, notes: [7, 6, 5, 4], every: 0.2, hold: 0.17}, {voice: thump, at: 0.6, gain: 3}]

  # The Shrine. A battle asks for its cues all the time, so they are faint and keep long gaps
  shrine.build: {loudness: -26, gap: 0.06, takes: 2, play: [{voice: clay, notes: [4]}, {voice: thump, gain: -3}]}
  shrine.dig: {loudness: -27, gap: 0.07, takes: 3, play: [{voice: patter}, {voice: thump, gain: -7}]}
  shrine.place: {loudness: -25, gap: 0.06, play: [{voice: rim}, {voice: koto, notes: [9], at: 0.02, gain: -3}]}
  shrine.remove: {loudness: -28, gap: 0.06, play: [{voice: swish_down}, {voice: clay, notes: [2], at: 0.05, gain: -6}]}
  shrine.order: {loudness: -26, gap: 0.1, play: [{voice: block, notes: [12, 12], every: 0.07}, {voice: taiko, gain: -9}]}
  shrine.horn:
    loudness: -19
    gap: 3
    ducks: 1.8
    play: [{voice: conch, notes: [4], hold: 0.4}, {voice: conch, notes: [7], at: 0.45, hold: 0.9}, {voice: taiko, gain: -2}]
  shrine.arrow: {loudness: -33, gap: 0.13, takes: 3, play: [{voice: pluck, notes: [4], gain: -6}, {voice: swish}]}
  shrine.matchlock: {loudness: -25, gap: 0.18, takes: 3, play: [{voice: crack}]}
  shrine.spear: {loudness: -31, gap: 0.15, takes: 3, play: [{voice: blade, notes: [9]}, {voice: rim, gain: -5}]}
  shrine.blast: {loudness: -21, gap: 0.25, takes: 2, play: [{voice: boom, notes: [-1]}]}
  shrine.kill: {loudness: -33, gap: 0.11, steps: 5, play: [{voice: plop, notes: [4]}, {voice: puff, gain: -8}]}
  shrine.troop_lost: {loudness: -25, gap: 0.4, play: [{voice: koto, notes: [7, 4], every: 0.12}, {voice: thump, gain: -4}]}
  shrine.wall_hit: {loudness: -31, gap: 0.22, takes: 3, play: [{voice: thump}, {voice: clay, notes: [1], gain: -5}]}
  shrine.wall_fall: {loudness: -21, gap: 0.35, takes: 2, play: [{voice: rubble}, {voice: thump}]}
  shrine.hit: {loudness: -21, gap: 0.55, play: [{voice: bell, notes: [4, 6]}, {voice: taiko}]}
  shrine.skill:
    loudness: -20
    gap: 0.3
    play: [{voice: koto, notes: [9, 10, 11, 12, 14], every: 0.045}, {voice: shimmer, at: 0.1, gain: -15}]
  shrine.upgrade: {loudness: -21, play: [{voice: taiko, gain: -5}, {voice: koto, notes: [7, 9, 12], at: 0.04, every: 0.07}]}
  shrine.cleared:
    loudness: -18
    gap: 1
    ducks: 1.5
    play: [{voice: taiko, notes: [0, 0], every: 0.18}, {voice: koto, notes: [4, 7, 9, 11, 14], at: 0.36, every: 0.07}, {voice: bell, notes: [14], at: 0.64, gain: -5}]
  shrine.fallen:
    loudness: -19
    gap: 2
    ducks: 3
    play: [{voice: gong, notes: [-6]}, {voice: rubble, gain: -3}, {voice: bamboo, notes: [11, 10, 9], at: 0.5, every: 0.45, hold: 0.42, gain: -7}]
