# For thinking: an electric piano over a slow swing. The tunes rest often, and leave the high notes to the reactions.
version: 1
tempo: 80
swing: 0.12
key: C4 D4 E4 F4 G4 A4 Bb4 B4
loudness: -26
reverb: 2.2
parts:
  piano: {voice: piano, gain: -11, spread: 0.45, room: 0.4, strum: 0.014}
  vibes: {voice: vibes, gain: -6, pan: 0.2, room: 0.6, echo: 0.15}
  flute: {voice: flute, gain: -11, pan: -0.2, room: 0.6}
  pad: {voice: pad, gain: -26, spread: 0.8, room: 0.6}
  bass: {voice: upright, gain: -1, room: 0.05}
  kick: {voice: kick, gain: 1, room: 0}
  rim: {voice: rim, gain: -6, pan: -0.15, room: 0.5}
  shaker: {voice: shaker, gain: -16, pan: 0.35, room: 0.2}
chords:
  am: A1 G3 B3 C4 E4
  dm: D2 F3 A3 C4 E4
  f: F2 A3 C4 E4 G4
  em: E2 G3 B3 D4 E4
  c: C2 G3 B3 D4 E4
  gsus: G2 F3 A3 C4 D4
  g: G2 G3 B3 D4 E4
  bb: Bb1 F3 A3 C4 D4
  esus: E2 A3 B3 D4 E4
progressions:
  verse: am | am | dm | dm | f | em | dm | esus
  lift: f | g | em | am | dm | gsus | c | c
  drift: bb | am | bb | am | dm | em | f | esus
lines:
  call: >
    . . E4 G4 A4 - - - | - - . . C5 - B4 G4 | A4 - - - - - . . | . |
    . . E4 G4 A4 - C5 - | D5 - - B4 - - G4 - | A4 - - F4 E4 - D4 - | E4 - - - - - . .
  answer: >
    . . E5 D5 C5 - A4 - | - - . . G4 A4 C5 D5 | E5 - - D5 - - A4 - | - - - - . . . . |
    . . C5 D5 E5 - G5 - | E5 - - D5 - - B4 - | C5 - A4 - F4 - A4 - | B4 - - - - - . .
  song: >
    A4 - - C5 E5 - - - | D5 - - B4 G4 - - . | G4 - - B4 D5 - E5 - | C5 - - B4 A4 - - . |
    F4 - - A4 C5 - E5 - | D5 - - - C5 - D5 - | E5 - - - - - - - | - - . . . . . .
  song_again: >
    . A4 C5 E5 G5 - - E5 | - - D5 - B4 - - . | . G4 B4 D5 G5 - - D5 | E5 - - C5 A4 - - . |
    . F4 A4 C5 E5 - D5 C5 | D5 - - A4 C5 - D5 - | E5 - D5 - G4 - - - | - - - - . . . .
  wonder: >
    D5 - - - - - C5 A4 | E4 - - - - - . . | D5 - - - F5 - E5 D5 | E5 - - - - - . . |
    . . A4 - C5 - D5 - | B4 - - - G4 - - . | A4 - - - C5 - - - | B4 - - - - - . .
  hints: ". | . . . . . 2+12' 4+12' - | - - . . . . . . | ."
  comp: "* - - *' - - . . | * - - - - *' - ."
  held: "*"
  broken: 1 2' 3' 4 - 3' 2' - | 1 3' 4 - - 2' 3' -
  lazy: 0 - - - - . 0+7' - | 0 - - 0' - - 0+12' .
  roots: 0 - - .
  beat: x . . . . x' . . | x . . x' . . . .
  back: . x . x | . x . x | . x . x | . . x . . x'' x x''
  eighths: x x' x x' x x' x x'
form:
  - {chords: verse, piano: comp, bass: lazy, shaker: eighths, vibes: hints}
  - {chords: verse, piano: comp, bass: lazy, kick: beat, rim: back, shaker: eighths, vibes: call}
  - {chords: lift, piano: comp, pad: held, bass: lazy, kick: beat, rim: back, shaker: eighths, flute: song}
  - {chords: verse, piano: broken, bass: roots, rim: back}
  - {chords: drift, piano: held, pad: held, bass: roots, vibes: wonder}
  - {chords: verse, piano: comp, bass: lazy, kick: beat, rim: back, shaker: eighths, vibes: answer}
  - {chords: lift, piano: broken, pad: held, bass: lazy, kick: beat, rim: back, shaker: eighths, vibes: song_again}
  - {chords: drift, piano: broken, pad: held, bass: roots, flute: wonder}
