# A voice is a stack of layers that plays one note. Cues and music share them; docs/sound.md lists a layer's keys.
version: 1
voices:
  # Struck and plucked
  glass:
    - {decay: 0.22}
    - {ratio: 2.32, decay: 0.08, gain: -11}
    - {ratio: 4.25, decay: 0.03, gain: -17}
  celesta:
    - {decay: 0.55}
    - {ratio: 2, decay: 0.25, gain: -15}
    - {ratio: 4, decay: 0.07, gain: -15}
  bell:
    - {decay: 0.4, fm: {ratio: 3.5, index: 1.3, decay: 0.12}}
    - {ratio: 2.003, decay: 0.25, gain: -10}
  marimba:
    - {decay: 0.14}
    - {ratio: 4, decay: 0.03, gain: -10}
    - {wave: noise, above: 800, below: 3000, attack: 0.001, decay: 0.004, gain: -18}
  vibes:
    - {attack: 0.004, decay: 0.9, release: 0.5, tremolo: {rate: 4.5, depth: 0.3}}
    - {ratio: 4, decay: 0.1, gain: -16}
  harp:
    - {wave: saw, damping: 5, decay: 0.45, below: 3600}
  pluck:
    - {wave: saw, damping: 9, decay: 0.11, below: 4000}
  block:
    - {attack: 0.001, decay: 0.018, glide: {start: 3, time: 0.006}}
    - {ratio: 2.7, attack: 0.001, decay: 0.007, gain: -10}
  coin:
    - {attack: 0.001, decay: 0.09}
    - {ratio: 2.76, attack: 0.001, decay: 0.05, gain: -8}
    - {ratio: 5.4, attack: 0.001, decay: 0.02, gain: -13}
  gong:
    - {attack: 0.01, decay: 0.6, fm: {ratio: 1.41, index: 2.5, decay: 0.5}}
    - {ratio: 2.01, attack: 0.15, decay: 0.5, gain: -7, fm: {ratio: 2.3, index: 1.5}}

  # Held
  piano:
    - {attack: 0.004, decay: 1.3, release: 0.25, fm: {ratio: 1, index: 1.9, decay: 0.6}}
    - {ratio: 1.003, attack: 0.004, decay: 1.0, release: 0.25, gain: -11}
    - {ratio: 7, decay: 0.06, gain: -23}
  pad:
    - {wave: saw, ratio: 0.998, attack: 0.9, release: 0.9, below: 900}
    - {wave: triangle, ratio: 1.002, attack: 0.9, release: 0.9, gain: -5, vibrato: {rate: 0.4, depth: 0.05}}
  flute:
    - {wave: triangle, attack: 0.06, decay: 3, release: 0.18, vibrato: {rate: 5, depth: 0.09}}
    - {ratio: 2, attack: 0.09, decay: 2, release: 0.15, gain: -17, vibrato: {rate: 5, depth: 0.09}}
    - {wave: band, ratio: 2, width: 900, attack: 0.03, decay: 0.12, gain: -25}
  reed:
    - {wave: square, attack: 0.03, decay: 2, release: 0.1, below: 1700, vibrato: {rate: 5.5, depth: 0.1}}
  brass:
    - {wave: saw, attack: 0.03, decay: 1.2, release: 0.2, below: 2200, glide: {start: -0.6, time: 0.03}}
    - {wave: saw, ratio: 1.004, attack: 0.04, decay: 1.2, release: 0.2, below: 1600, gain: -7}
  upright:
    - {wave: saw, damping: 2.2, attack: 0.008, decay: 0.9, release: 0.09, below: 700}
  pulse:
    - {wave: saw, damping: 3.5, attack: 0.004, decay: 0.3, release: 0.04, below: 900}

  # Drums and air
  kick:
    - {hz: 55, decay: 0.09, glide: {start: 20, time: 0.022}}
  tom:
    - {decay: 0.13, glide: {start: 6, time: 0.03}}
    - {wave: noise, below: 1500, decay: 0.015, gain: -13}
  rim:
    - {hz: 440, attack: 0.001, decay: 0.014}
    - {wave: noise, above: 1200, below: 4000, attack: 0.001, decay: 0.012, gain: -4}
  brush:
    - {wave: noise, above: 900, below: 5000, attack: 0.006, decay: 0.06}
  shaker:
    - {wave: noise, above: 5000, below: 9000, attack: 0.008, decay: 0.022}
  swish:
    - {wave: band, hz: 1900, width: 1100, attack: 0.07, decay: 0.04, glide: {start: -20, time: 0.07}, below: 4500}
  swish_down:
    - {wave: band, hz: 600, width: 700, attack: 0.04, decay: 0.045, glide: {start: 20, time: 0.06}, below: 4500}
  shimmer:
    - {wave: noise, above: 5500, below: 10000, attack: 0.05, decay: 0.25, tremolo: {rate: 17, depth: 0.4}}
  thump:
    - {hz: 65, decay: 0.07, glide: {start: 17, time: 0.025}}
    - {wave: noise, below: 700, decay: 0.025, gain: -6}
  cork:
    - {attack: 0.001, decay: 0.028, glide: {start: -14, time: 0.012}}
    - {wave: noise, above: 700, below: 3000, attack: 0.001, decay: 0.005, gain: -7}
  buzz:
    - {wave: square, attack: 0.004, release: 0.03, below: 900, glide: {start: 1, time: 0.04}}
  shatter:
    - {wave: noise, above: 2500, below: 9000, attack: 0.001, decay: 0.04, gain: -6}
    - {hz: 4200, attack: 0.001, decay: 0.03, grains: {count: 22, over: 0.35, scatter: 9, fade: -18}}

  # Streams, which loop, and where they land
  trickle:
    - {wave: noise, above: 500, below: 2600, attack: 0.2, release: 0.2, gain: -17}
    - {hz: 900, decay: 0.014, glide: {start: -7, time: 0.02}, grains: {count: 120, scatter: 11}}
    - {hz: 330, attack: 0.006, decay: 0.03, glide: {start: -6, time: 0.03}, grains: {count: 14, scatter: 3}}
  sift:
    - {wave: noise, above: 1800, below: 5500, attack: 0.2, release: 0.2, gain: -11}
    - {hz: 3200, attack: 0.0005, decay: 0.0015, grains: {count: 420, scatter: 12}}
  hiss:
    - {wave: noise, above: 250, below: 1100, attack: 0.2, release: 0.2, tremolo: {rate: 7, depth: 0.25}}
    - {wave: noise, above: 3000, below: 6000, attack: 0.2, release: 0.2, gain: -15}
  rattle:
    - {hz: 1100, attack: 0.001, decay: 0.009, fm: {ratio: 1.7, index: 1.5}, grains: {count: 56, scatter: 9}}
    - {hz: 260, decay: 0.015, gain: -3, grains: {count: 22, scatter: 5}}
  splash:
    - {wave: noise, above: 600, below: 4000, attack: 0.008, decay: 0.06, gain: -7}
    - {hz: 750, decay: 0.02, glide: {start: -9, time: 0.02}, grains: {count: 9, over: 0.2, scatter: 9, fade: -9}}
  patter:
    - {wave: noise, above: 150, below: 1200, attack: 0.006, decay: 0.05}
    - {hz: 2600, attack: 0.0005, decay: 0.002, grains: {count: 30, over: 0.18, scatter: 10, fade: -14}}
  puff:
    - {wave: band, hz: 320, width: 500, attack: 0.035, decay: 0.08, glide: {start: 12, time: 0.08}}

  # Reactions: the noise of the thing itself, and a note that carries the family's pitch
  flame:
    - {wave: saw, damping: 4, attack: 0.012, decay: 0.13, below: 2400, glide: {start: -1.5, time: 0.015}}
    - {wave: band, hz: 800, width: 900, attack: 0.04, decay: 0.09, gain: -8, glide: {start: -16, time: 0.05}}
    - {wave: noise, above: 2000, attack: 0.0005, decay: 0.002, gain: -5, grains: {count: 9, over: 0.35, fade: -8}}
  boom:
    - {wave: triangle, decay: 0.17, glide: {start: 12, time: 0.014}}
    - {hz: 49, decay: 0.16, glide: {start: 16, time: 0.04}}
    - {wave: noise, above: 60, below: 650, decay: 0.15, gain: -4}
    - {wave: noise, above: 700, below: 5000, attack: 0.001, decay: 0.035, gain: -8}
  kettle:
    - {attack: 0.04, decay: 0.12, vibrato: {rate: 11, depth: 0.25}, glide: {start: -2, time: 0.03}}
    - {wave: band, ratio: 3, width: 500, attack: 0.05, decay: 0.1, gain: -13}
    - {hz: 420, decay: 0.016, gain: -7, glide: {start: -8, time: 0.02}, grains: {count: 7, over: 0.3, scatter: 6}}
  drip:
    - {wave: triangle, attack: 0.02, decay: 0.18, glide: {start: 5, time: 0.035}}
    - {ratio: 2, delay: 0.11, attack: 0.01, decay: 0.07, gain: -9, glide: {start: 4, time: 0.03}}
  crystal:
    - {attack: 0.001, decay: 0.2}
    - {ratio: 3, attack: 0.001, decay: 0.13, gain: -8, tremolo: {rate: 19, depth: 0.6}}
    - {hz: 6500, attack: 0.0005, decay: 0.008, gain: -11, grains: {count: 12, over: 0.3, scatter: 5, fade: -12}}
  sizzle:
    - {attack: 0.01, decay: 0.13, fm: {ratio: 2, index: 2.2, decay: 0.2}, vibrato: {rate: 23, depth: 0.45}}
    - {wave: noise, above: 3500, below: 8000, attack: 0.03, decay: 0.12, gain: -13, tremolo: {rate: 47, depth: 0.8}}
  plop:
    - {wave: triangle, attack: 0.004, decay: 0.1, glide: {start: -10, time: 0.014}}
    - {ratio: 2, delay: 0.06, attack: 0.003, decay: 0.04, gain: -5, glide: {start: -9, time: 0.014}}
    - {wave: noise, above: 300, below: 1400, attack: 0.01, decay: 0.04, gain: -14}
  anvil:
    - {decay: 0.11, fm: {ratio: 3, index: 1.8, decay: 0.06}}
    - {wave: band, hz: 2600, width: 2400, attack: 0.012, decay: 0.13, gain: -10, glide: {start: 14, time: 0.12}}
  zap:
    - {wave: square, decay: 0.075, below: 5000, glide: {start: 14, time: 0.008}, tremolo: {rate: 60, depth: 0.7}}
    - {wave: noise, above: 3000, attack: 0.0005, decay: 0.003, gain: -3, grains: {count: 6, over: 0.12}}
  sprout:
    - {wave: triangle, damping: 6, decay: 0.09}
    - {wave: triangle, ratio: 2, delay: 0.07, damping: 6, decay: 0.14, gain: -4, glide: {start: -3, time: 0.02}}
    - {wave: noise, above: 1500, below: 4500, attack: 0.05, decay: 0.04, gain: -22}
  bubbles:
    - {decay: 0.09, tremolo: {rate: 26, depth: 0.85}, glide: {start: -4, time: 0.012}}
    - {hz: 2700, decay: 0.007, gain: -6, glide: {start: -6, time: 0.008}, grains: {count: 26, over: 0.4, scatter: 9, fade: -13}}
  clay:
    - {attack: 0.001, decay: 0.09}
    - {ratio: 2.57, attack: 0.001, decay: 0.035, gain: -5}
    - {ratio: 4.9, attack: 0.001, decay: 0.012, gain: -8}
    - {wave: noise, above: 120, below: 500, attack: 0.05, decay: 0.08, gain: -14}

  # The board and the battlefield
  koto:
    - {wave: saw, damping: 7, attack: 0.001, decay: 0.4, below: 4200, glide: {start: 0.4, time: 0.03}}
    - {wave: noise, above: 1500, below: 5000, attack: 0.001, decay: 0.004, gain: -14}
  bamboo:
    - {attack: 0.12, decay: 3, release: 0.25, glide: {start: -1.5, time: 0.09}, vibrato: {rate: 4.5, depth: 0.14}}
    - {wave: band, ratio: 2, width: 700, attack: 0.07, decay: 0.5, release: 0.2, gain: -20}
  taiko:
    - {hz: 72, decay: 0.2, glide: {start: 9, time: 0.035}}
    - {hz: 168, decay: 0.06, gain: -7, glide: {start: 5, time: 0.02}}
    - {wave: noise, below: 900, attack: 0.001, decay: 0.02, gain: -10}
  conch:
    - {wave: saw, attack: 0.12, release: 0.25, below: 1100, glide: {start: -4, time: 0.1}, vibrato: {rate: 5, depth: 0.12}}
    - {wave: band, ratio: 2, width: 300, attack: 0.1, release: 0.2, gain: -20}
  crack:
    - {wave: noise, above: 900, below: 7000, attack: 0.001, decay: 0.018}
    - {wave: noise, above: 90, below: 900, attack: 0.002, decay: 0.09, gain: 2}
  blade:
    - {wave: band, hz: 3200, width: 2400, attack: 0.015, decay: 0.035, glide: {start: -14, time: 0.03}}
    - {ratio: 2, delay: 0.03, attack: 0.001, decay: 0.06, gain: -7, fm: {ratio: 2.76, index: 1.6, decay: 0.04}}
  rubble:
    - {wave: noise, above: 60, below: 500, attack: 0.01, decay: 0.18}
    - {hz: 420, attack: 0.001, decay: 0.014, gain: -3, fm: {ratio: 1.7, index: 2}, grains: {count: 26, over: 0.55, scatter: 12, fade: -16}}
