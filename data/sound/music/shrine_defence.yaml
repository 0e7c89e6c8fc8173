# The Shrine's defence: drums under a koto that circles E and the half step above it.
version: 1
tempo: 126
key: E4 F4 G4 A4 B4 C5 D5
loudness: -26
reverb: 1.8
parts:
  koto: {voice: koto, gain: -8, spread: 0.35, pan: -0.25, room: 0.35}
  high_koto: {voice: koto, gain: -5, pan: 0.3, room: 0.45}
  flute: {voice: bamboo, gain: -10, pan: 0.15, room: 0.55}
  bass: {voice: pulse, gain: -7, room: 0.05}
  drum: {voice: taiko, gain: -4, room: 0.3}
  rim: {voice: rim, gain: -11, pan: 0.35, room: 0.35}
chords:
  e: E2 E3 A3 B3
  f: F2 F3 A3 C4
  a: A1 E3 A3 C4
  d: D2 D3 A3 E4
progressions:
  watch: e | e | f | e
  clash: a | a | f | e | d | f | e | e
lines:
  circle: 1 2' 3 2' 1+12 3' 2 3'
  drive: 0 . 0' 0 . 0' 0 .
  march: x . . x' x . x' . | x . x' x' x . . .
  roll: x . x' x' x . x' x' | x x' x x' x . x .
  sticks: . . x . . x' x . | . . x . x' x' x .
  cry: >
    E5 - - - A5 - - - | B5 - A5 - E5 - - - | F5 - - - A5 - F5 - | E5 - - - - - . . |
    D5 - - - E5 - A5 - | C6 - B5 - A5 - F5 - | E5 - - - B4 - - - | E5 - - - - - . .
  volley: >
    A4 A4' C5 E5 . E5' C5 . | A4 B4 C5 E5 A5 . E5 . | F5 F5' E5 C5 . A4 C5 . | B4 . E4 . B4 . . . |
    D5 D5' E5 A5 . A5' E5 . | F5 E5 C5 A4 F4 . A4 . | B4 B4' C5 B4 A4 . F4 . | E4 . . . E5 . . .
form:
  - {chords: watch, koto: circle, drum: march}
  - {chords: clash, flute: cry, koto: circle, bass: drive, drum: march, rim: sticks}
  - {chords: watch, bass: drive, drum: roll, rim: sticks}
  - {chords: clash, high_koto: volley, bass: drive, drum: march, rim: sticks}
  - {chords: watch, koto: circle, bass: drive, drum: march}
  - {chords: clash, flute: cry, koto: circle, bass: drive, drum: roll, rim: sticks}
