# For the larger trial: a marimba like clockwork, in C major, under long tunes.
version: 1
tempo: 96
key: C4 D4 E4 F4 G4 A4 B4
loudness: -26
reverb: 2.4
parts:
  marimba: {voice: marimba, gain: -3, spread: 0.45, room: 0.45}
  harp: {voice: harp, gain: -7, pan: -0.2, room: 0.6, echo: 0.25}
  reed: {voice: reed, gain: -12, pan: 0.2, room: 0.6}
  pad: {voice: pad, gain: -25, spread: 0.8, room: 0.6}
  bass: {voice: upright, gain: -2, room: 0.05}
  kick: {voice: kick, gain: -1, room: 0}
  brush: {voice: brush, gain: -13, pan: -0.2, room: 0.4}
  shaker: {voice: shaker, gain: -17, pan: 0.35, room: 0.2}
chords:
  c: C2 G3 C4 D4 E4
  am: A1 G3 A3 C4 E4
  f: F2 F3 A3 C4 E4
  g: G2 G3 B3 D4 E4
  gsus: G2 G3 A3 C4 D4
  dm: D2 F3 A3 C4 D4
  em: E2 G3 B3 D4 E4
progressions:
  home: c | c | am | am | f | f | gsus | g
  climb: dm | em | f | g | am | em | f | gsus
  shade: am | g | f | f | am | em | dm | gsus
lines:
  tune: >
    E4 - G4 - A4 - G4 - | - - - - . . E4 G4 | A4 - C5 - D5 - C5 - | - - - - . . . . |
    C5 - - A4 - - G4 - | A4 - - - . . G4 A4 | G4 - - - D4 - - - | - - - - . . . .
  tune_again: >
    E5 - - D5 - - C5 - | G4 - - - . . C5 D5 | E5 - - G5 - - E5 - | C5 - - - . . . . |
    A4 - C5 - E5 - - D5 | C5 - - - A4 - C5 - | D5 - - - - - C5 - | B4 - - - - - . .
  climb: >
    F4 - - - A4 - - - | G4 - - - B4 - - . | A4 - - - C5 - E5 - | D5 - - - - - . . |
    E5 - - - C5 - A4 - | B4 - - - G4 - - . | A4 - G4 - F4 - A4 - | G4 - - - - - . .
  shade: >
    . . A4 C5 E5 - - - | . . G4 B4 D5 - - - | . . F4 A4 C5 - E5 - | - - C5 - A4 - - - |
    . . A4 C5 E5 - A5 - | G5 - - E5 - - B4 - | D5 - - A4 - - F4 - | G4 - - - - - . .
  clock: 1 3' 4' 2 4' 3' 1 4' | 2 3' 4' 1 4' 3' 2 3'
  tick: 1 . 4' 2 . 4' 3 . | 1 . 4' 2 . 3' . .
  held: "*"
  tresillo: 0 - . 0' - . 0+7 .
  roots: 0 - - .
  beat: x . . x' . . . . | x . . x' . . x' .
  back: . x . x
  eighths: x' x x' x x' x x' x
form:
  - {chords: home, marimba: clock, bass: roots, shaker: eighths}
  - {chords: home, marimba: tick, harp: tune, pad: held, bass: tresillo, kick: beat, shaker: eighths}
  - {chords: climb, marimba: clock, reed: climb, bass: tresillo, kick: beat, brush: back, shaker: eighths}
  - {chords: shade, harp: shade, pad: held, bass: roots}
  - {chords: shade, marimba: tick, pad: held, bass: tresillo, brush: back}
  - {chords: home, marimba: clock, reed: tune_again, bass: tresillo, kick: beat, brush: back, shaker: eighths}
  - {chords: climb, marimba: tick, harp: climb, pad: held, bass: tresillo, kick: beat, brush: back, shaker: eighths}
  - {chords: home, harp: tune_again, pad: held, bass: roots}
