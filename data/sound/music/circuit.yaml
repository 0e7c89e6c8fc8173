# The Circuit: an unhurried waltz in G major, which goes round and round.
version: 1
tempo: 112
beats: 3
key: G4 A4 B4 C5 D5 E5 F#5
loudness: -27
reverb: 2
parts:
  harp: {voice: harp, gain: -9, spread: 0.4, pan: -0.2, room: 0.4, strum: 0.012}
  celesta: {voice: celesta, gain: -8, pan: 0.25, room: 0.55}
  flute: {voice: flute, gain: -9, pan: 0.15, room: 0.55}
  marimba: {voice: marimba, gain: -5, pan: 0.3, room: 0.4}
  bass: {voice: upright, gain: -3, room: 0.08}
  brush: {voice: brush, gain: -22, pan: -0.35, room: 0.3}
chords:
  g: G2 G3 B3 D4
  em: E2 G3 B3 E4
  c: C2 G3 C4 E4
  d: D2 F#3 A3 D4
  dsus: D2 G3 A3 D4
  am: A1 A3 C4 E4
  bm: B1 F#3 B3 D4
progressions:
  vamp: g | em | c | dsus
  tune: g | em | c | dsus | g | bm | c | d | em | bm | c | g | am | c | dsus | g
  bridge: c | d | bm | em | am | em | c | dsus
lines:
  tune: >
    D5 - B4 | E5 - - - D5 B4 | C5 E5 G5 | A5 - - | G5 - D5 | F#5 - - - E5 D5 | E5 C5 G4 | A4 - . |
    B4 E5 G5 | F#5 - D5 | E5 - - - G5 E5 | D5 - B4 | C5 - E5 | G5 - - - E5 C5 | A4 - D5 | G4 - .
  answer: >
    . . G4 A4 B4 D5 | E5 - . | . . E4 G4 C5 E5 | D5 - . | . . B4 D5 G5 D5 | B4 - . | . . C5 E5 G5 E5 | D5 - A4 |
    G4 - B4 | D5 - . | . . G4 C5 E5 C5 | B4 - . | . . A4 C5 E5 C5 | G4 - E4 | A4 G4 A4 | G4 - .
  bridge: G5 - E5 | A5 - - | F#5 - D5 | G5 - - | E5 - C5 | B4 - G4 | C5 D5 E5 | D5 - .
  waltz: ". * *'"
  ripple: 1 2' 3' 1+12 3' 2'
  root: 0 - . | 0 - 0+7'
  sweep: . x x'
form:
  - {chords: vamp, harp: ripple, bass: root}
  - {chords: tune, celesta: tune, harp: waltz, bass: root}
  - {chords: bridge, flute: bridge, harp: ripple, bass: root}
  - {chords: tune, marimba: answer, harp: waltz, bass: root, brush: sweep}
  - {chords: vamp, harp: ripple, bass: root}
  - {chords: tune, flute: tune, harp: waltz, bass: root, brush: sweep}
