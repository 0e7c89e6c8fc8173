# A slow waltz in A minor. Its first three notes, E G A, return in every other track and in the fanfares.
version: 1
tempo: 100
beats: 3
key: C4 D4 E4 F4 G4 A4 Bb4 B4
loudness: -23
reverb: 3.2
parts:
  celesta: {voice: celesta, gain: -2, pan: 0.15, room: 0.8, echo: 0.16}
  flute: {voice: flute, gain: -10, pan: -0.2, room: 0.7}
  harp: {voice: harp, gain: -8, spread: 0.5, room: 0.6}
  pad: {voice: pad, gain: -23, spread: 0.8, room: 0.7}
  bass: {voice: upright, gain: -2, room: 0.1}
  brush: {voice: brush, gain: -17, pan: 0.3, room: 0.4}
chords:
  am: A2 E3 A3 C4 E4
  f: F2 F3 A3 C4 E4
  c: C2 E3 G3 C4 E4
  g: G2 D3 G3 B3 D4
  dm: D2 F3 A3 C4 D4
  em: E2 E3 G3 B3 D4
  gsus: G2 D3 G3 C4 D4
  bb: Bb2 F3 A3 D4 F4
  esus: E2 E3 A3 B3 D4
progressions:
  opening: am | f | am | gsus
  theme: am | f | c | g | am | f | dm | em | f | g | em | am | dm | f | gsus | g
  middle: f | g | c | am | bb | f | dm | esus | f | g | em | am | bb | dm | esus | em
  close: f | dm | esus | esus
lines:
  theme: >
    E5 - - G5 A5 - | C6 - - - A5 - | G5 - - E5 G5 - | D5 - - - - . |
    E5 - - G5 A5 - | C6 - - D6 E6 - | D6 - C6 - A5 - | B5 - - - G5 - |
    A5 - - G5 A5 C6 | B5 - - A5 G5 - | G5 - E5 - D5 - | E5 - - - C5 - |
    D5 - - E5 F5 - | A5 - - G5 E5 - | D5 - - - C5 - | D5 - - - . .
  under: >
    C5 - - | A4 - C5 | E5 - C5 | B4 - . | C5 - - | A4 - C5 | F5 - D5 | E5 - . |
    C5 - - | D5 - B4 | B4 - G4 | A4 - . | F4 - A4 | C5 - A4 | G4 - - | B4 - .
  middle: >
    A4 - C5 - E5 - | D5 - - - B4 - | G4 - C5 - E5 - | E5 - - D5 C5 - |
    D5 - F5 - A5 - | G5 - - F5 E5 - | F5 - E5 - D5 - | E5 - - - - . |
    A4 - C5 - E5 - | G5 - - - D5 - | E5 - G5 - B5 - | A5 - - G5 E5 - |
    F5 - - - D5 - | A5 - F5 - D5 - | E5 - - - B4 - | - - - - . .
  stars: ". . . | . 4+24' 3+24' | . . . | . . 2+24'"
  ripple: 1 2' 3' 4 3' 2'
  waltz: ". *' *''"
  held: "*"
  roots: 0 - -
  sweep: . x x'
form:
  - {chords: opening, harp: ripple, pad: held, celesta: stars}
  - {chords: theme, celesta: theme, harp: ripple, pad: held, bass: roots}
  - {chords: middle, flute: middle, celesta: stars, harp: waltz, bass: roots, brush: sweep}
  - {chords: theme, celesta: theme, flute: under, harp: ripple, pad: held, bass: roots, brush: sweep}
  - {chords: close, harp: ripple, pad: held, bass: roots}
