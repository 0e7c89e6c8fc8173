# D minor over a driving bass. The scale of the reactions is still inside it.
version: 1
tempo: 112
key: D4 E4 F4 G4 A4 Bb4 C5
loudness: -24
reverb: 2.6
parts:
  bass: {voice: pulse, gain: -1, room: 0.08}
  pluck: {voice: pluck, gain: -7, spread: 0.5, room: 0.4, echo: 0.25}
  brass: {voice: brass, gain: -9, pan: -0.1, room: 0.6}
  bell: {voice: bell, gain: -6, pan: 0.25, room: 0.9}
  pad: {voice: pad, gain: -25, spread: 0.8, room: 0.6}
  kick: {voice: kick, gain: 3, room: 0}
  tom: {voice: tom, gain: -2, spread: 0.4, room: 0.4}
  brush: {voice: brush, gain: -10, room: 0.5}
  shaker: {voice: shaker, gain: -18, pan: 0.35, room: 0.2}
chords:
  dm: D2 D3 A3 D4 F4
  dsus: D2 D3 A3 D4 E4
  bb: Bb1 F3 Bb3 D4 F4
  gm: G1 G3 Bb3 D4 G4
  asus: A1 E3 A3 D4 E4
  am: A1 E3 A3 C4 E4
  c: C2 G3 C4 D4 G4
  f: F2 F3 A3 C4 F4
progressions:
  stalk: dm | dsus | bb | bb | gm | gm | asus | am
  rise: gm | am | bb | c | dm | f | gm | asus
  wait: bb | asus | bb | asus | gm | dm | bb | asus
lines:
  threat: >
    A3 - - C4 D4 - - - | - - - - E4 - D4 - | F4 - - - - - D4 - | - - - - . . . . |
    G4 - - F4 D4 - - - | Bb3 - - - D4 - F4 - | E4 - - - D4 - - - | E4 - - - - - . .
  threat_high: >
    A4 - - C5 D5 - - - | - - A4 - E5 - D5 - | F5 - - - D5 - Bb4 - | - - - - . . A4 Bb4 |
    D5 - - C5 Bb4 - G4 - | - - - - Bb4 - D5 - | E5 - - - D5 - - - | C5 - - - A4 - - .
  rise: >
    D4 - - G4 - - Bb4 - | A4 - - E4 - - . . | F4 - - Bb4 - - D5 - | C5 - - G4 - - . . |
    A4 - - D5 - - E5 - | F5 - - C5 - - A4 - | Bb4 - - A4 - - G4 - | A4 - - - - - . .
  toll: 4+12 . . . | . . 3+12' .
  drive: 0 0' 0+12' 0 0' 0+12' 0 0+7'
  roots: 0 - - 0' - - . .
  spin: 2 3' 4' 2 3' 4' 3 4'
  held: "*"
  heart: x . . x' . . . .
  march: x . . x' x . . . | x . . x' x . x' .
  back: . x . x
  rolls: . | . . . . . . D3' A2 | . | . . . . D3' D3 A2' A2
  sixteenths: x x'' x' x'' x x'' x' x'' x x'' x' x'' x x'' x' x'
form:
  - {chords: stalk, bass: drive, pad: held, bell: toll, kick: heart, tom: rolls}
  - {chords: stalk, bass: drive, brass: threat, pluck: spin, kick: march, shaker: sixteenths}
  - {chords: rise, bass: drive, brass: rise, pad: held, kick: march, brush: back, shaker: sixteenths, tom: rolls}
  - {chords: wait, bass: roots, pad: held, bell: toll, kick: heart}
  - {chords: wait, bass: drive, pluck: spin, kick: heart, tom: rolls, shaker: sixteenths}
  - {chords: stalk, bass: drive, brass: threat_high, pluck: spin, pad: held, kick: march, brush: back, shaker: sixteenths}
  - {chords: rise, bass: roots, bell: rise, pluck: spin, pad: held, kick: heart, tom: rolls}
