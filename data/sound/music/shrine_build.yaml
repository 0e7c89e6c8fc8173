# The Shrine's menus and its build phase: koto and bamboo flute at dusk, on the five notes from A.
version: 1
tempo: 72
key: A3 C4 D4 E4 G4
loudness: -27
reverb: 2.8
parts:
  koto: {voice: koto, gain: -6, spread: 0.4, pan: -0.2, room: 0.5}
  high_koto: {voice: koto, gain: -5, pan: 0.3, room: 0.55, echo: 0.25}
  flute: {voice: bamboo, gain: -11, pan: 0.15, room: 0.65}
  drone: {voice: pad, gain: -17, room: 0.4}
  drum: {voice: taiko, gain: -10, room: 0.45}
chords:
  a: A2 E3 A3 D4
  g: G2 D3 G3 C4
  d: D2 D3 A3 E4
  c: C2 G3 C4 D4
  e: E2 E3 A3 D4
progressions:
  dusk: a | a | g | a
  walk: a | c | d | e | a | g | d | a
lines:
  ripple: 0+12 1' 2 3' . 2' 1 . | 0+12 . 2 1' 3 . 2' .
  sparse: 0+12 . 2' . . 1' . .
  held: "0 - - -"
  call: >
    E5 - - - - - D5 E5 | G5 - - - E5 - D5 - | A4 - - C5 D5 - - - | E5 - - - - - . . |
    A5 - - - G5 - E5 - | D5 - - - C5 - D5 - | E5 - D5 - A4 - G4 - | A4 - - - - - . .
  answer: >
    A4 . C5 D5 E5 . . . | G5 E5 D5 . C5 . . . | D5 . E5 G5 A5 . G5 . | E5 . . . . . D5' E5' |
    A5 . G5 E5 D5 . E5 . | C5 . D5 . G4 . . . | A4 C5 D5 . E5 D5 C5 . | A4 . . . . . . .
  far: x . . . | . . . x'
form:
  - {chords: dusk, koto: ripple, drone: held}
  - {chords: walk, flute: call, koto: sparse, drone: held}
  - {chords: walk, high_koto: answer, koto: sparse, drone: held, drum: far}
  - {chords: dusk, koto: ripple, drone: held, drum: far}
