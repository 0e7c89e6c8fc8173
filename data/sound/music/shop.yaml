# Between trials: a bossa nova in C major.
version: 1
tempo: 116
key: C4 D4 E4 F4 G4 A4 Bb4 B4
loudness: -25
reverb: 1.6
parts:
  guitar: {voice: harp, gain: -9, spread: 0.35, pan: -0.2, room: 0.35, strum: 0.009}
  piano: {voice: piano, gain: -7, pan: 0.2, room: 0.5}
  vibes: {voice: vibes, gain: -6, pan: 0.25, room: 0.5}
  flute: {voice: flute, gain: -9, pan: 0.1, room: 0.55}
  bass: {voice: upright, gain: -2, room: 0.05}
  rim: {voice: rim, gain: -8, pan: -0.3, room: 0.4}
  shaker: {voice: shaker, gain: -14, pan: 0.4, room: 0.2}
chords:
  c: C2 G3 B3 D4 E4
  c6: C2 G3 A3 D4 E4
  am: A1 G3 A3 C4 E4
  dm: D2 F3 A3 C4 E4
  g: G1 F3 A3 B3 E4
  gsus: G1 F3 A3 C4 D4
  em: E2 G3 B3 D4 E4
  f: F2 F3 A3 C4 E4
  gm: G1 F3 A3 Bb3 D4
  c9: C2 G3 Bb3 D4 E4
  bb: Bb1 F3 A3 C4 D4
progressions:
  vamp: c | am | dm | gsus
  tune: c | am | dm | g | em | am | dm | gsus | c | am | gm | c9 | f | bb | dm gsus | c6
  bridge: f | f | em | am | dm | bb | gsus | g
lines:
  tune: >
    . E4 G4 A4 - G4 - E5 | - - - - C5 - A4 - | . F4 A4 C5 - A4 - E5 | - - D5 - - - . . |
    . G4 B4 D5 - B4 - G5 | - - E5 - C5 - A4 - | F5 - - E5 - - C5 D5 | - - - - . . . . |
    . E4 G4 A4 - G4 - E5 | - - - - C5 - E5 - | D5 - - Bb4 - - A4 G4 | - - - - . G4 Bb4 D5 |
    C5 - - A4 - - E5 - | D5 - - C5 - - A4 - | F4 - A4 - C5 - D5 C5 | - - - - . . . .
  solo: >
    G4 - . E4 G4 B4 - D5 | C5 - A4 - . . . . | A4 - . F4 A4 C5 - E5 | D5 - B4 - . . . . |
    . B4 D5 E5 G5 - E5 D5 | E5 - C5 A4 - - . . | . A4 C5 D5 F5 - E5 C5 | D5 - - - . . . . |
    E5 - D5 B4 - G4 - . | . A4 C5 E5 - G5 - E5 | F5 - D5 Bb4 - A4 - . | . G4 Bb4 D5 - E5 - . |
    E5 - C5 A4 - - . . | D5 - C5 A4 - - . . | F4 A4 C5 E5 D5 - A4 C5 | - - - - . . . .
  bridge: >
    A5 - - G5 - - E5 - | C5 - - - . C5 D5 E5 | G5 - - E5 - - D5 - | C5 - - - . A4 B4 C5 |
    F5 - - E5 - - D5 - | A4 - - - C5 - D5 - | - - - - C5 - - - | B4 - - - . . . .
  comp: "* . *' . . * . *' | . *' . * . . *' ."
  bossa: 0 - - 0+7' 0+7 - - 0'
  clave: x . . x . . x . | . . x . . x . .
  eighths: x x' x' x x x' x' x
form:
  - {chords: vamp, guitar: comp, bass: bossa, shaker: eighths}
  - {chords: tune, vibes: tune, guitar: comp, bass: bossa, rim: clave, shaker: eighths}
  - {chords: bridge, flute: bridge, guitar: comp, bass: bossa, shaker: eighths}
  - {chords: tune, piano: solo, guitar: comp, bass: bossa, rim: clave, shaker: eighths}
  - {chords: vamp, guitar: comp, bass: bossa}
  - {chords: bridge, vibes: bridge, guitar: comp, bass: bossa, shaker: eighths}
  - {chords: tune, flute: tune, guitar: comp, bass: bossa, rim: clave, shaker: eighths}
