# An invasion's beaker is four cups of the land's element, drawn at random, each under the lid of the land's level.
# A symbol is 3 x 3 cells, and a dot is air. The walls between the cups are not drawn.
version: 1

legend:
  "#": wall
  "~": water
  "b": brine
  "a": acid
  "l": lava
  "s": sand
  "m": mud
  "t": salt
  "g": gunpowder
  "c": coal
  "d": soda
  "n": sodium
  "e": seed
  "*": snow
  "o": oil
  "w": wood
  "i": ice
  "x": wax
  "r": stone
  "=": metal
  "p": plant
  "f": fuse

# An open wall splits a stream between two cups. The higher lids deflect or catch it.
lids:
  - grid: |
      .......
  - grid: |
      #.....#
  - grid: |
      ..#....
      ..#....
      ###....
  - grid: |
      .#...#.
      .#...#.
      .#...#.
      ##...##
  - grid: |
      ..#.#..
      ..#.#..
      ..#.#..
      ###.###

cups:
  - id: crater
    element: fire
    grid: |
      lllllll
      lllllll
      lllllll
      lllllll
      rlllllr
      rrlllrr
      crrrrrc
      ccccccc
      ccccccc
  - id: oil_lamp
    element: fire
    grid: |
      ...f...
      ...f...
      ooofooo
      ooofooo
      ooofooo
      xxxxxxx
      xxxxxxx
      ggggggg
      ggggggg
      xxxxxxx
  - id: powder_store
    element: fire
    grid: |
      n.....n
      nn...nn
      wwwwwww
      wfwwwfw
      wgggggw
      wgggggw
      wgggggw
      wwwwwww
      ccccccc
  - id: hot_spring
    element: fire
    grid: |
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      rrrrrrr
      rlllllr
      lllllll
      lllllll
      rrrrrrr
  - id: ash_heap
    element: fire
    grid: |
      ...d...
      ..ddd..
      .ddddd.
      ccccccc
      ccccccc
      wwwwwww
      ooooooo
      ooooooo
      ooooooo
  - id: pond
    element: water
    grid: |
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      ~~~~~~r
      r~~~~rr
      rrrrrrr
      ddddddd
      ddddddd
  - id: tide_pool
    element: water
    grid: |
      bbbbbbb
      bbbbbbb
      bbbbbbb
      bbbbbbb
      bbbrbbb
      bbrrrbb
      rrrrrrr
      sssssss
      sssssss
  - id: glacier
    element: water
    grid: |
      ...*...
      ..***..
      .iiiii.
      iiiiiii
      i~~~~~i
      i~~~~~i
      ii~~~ii
      iiiiiii
      iiiiiii
  - id: salt_pan
    element: water
    grid: |
      ttttttt
      ttttttt
      ttttttt
      =======
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
  - id: black_smoker
    element: water
    grid: |
      ..rlr..
      ..rlr..
      ~~rlr~~
      ~~rlr~~
      ~~rlr~~
      ~rrlrr~
      rrlllrr
      rlllllr
      lllllll
  - id: reed_bed
    element: water
    grid: |
      .p...p.
      .p.p.p.
      epepepe
      eeeeeee
      wwwwwww
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
  - id: dune
    element: earth
    grid: |
      ..s....
      .sss...
      sssss..
      sssssss
      sssssss
      rrrrrrr
      ooooooo
      ooooooo
      ooooooo
  - id: garden
    element: earth
    grid: |
      ...p...
      ..ppp..
      eeepeee
      eeeeeee
      mmmmmmm
      wwwwwww
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
  - id: mine
    element: earth
    grid: |
      rr...rr
      rrtttrr
      rcccccr
      rcccccr
      rrcccrr
      rrgggrr
      rrgggrr
      rrrrrrr
      rrrrrrr
  - id: magma_vein
    element: earth
    grid: |
      rlllllr
      rlllllr
      rrlllrr
      rrrllrr
      crrlrrc
      ccrrrcc
      ccccccc
      ccccccc
  - id: well
    element: earth
    grid: |
      r.....r
      r~~~~~r
      r~~~~~r
      r~~~~~r
      r~~~~~r
      rrrrrrr
      ttttttt
      ttttttt
      ttttttt
  - id: lightning_rod
    element: wind
    grid: |
      ...=...
      ...=...
      ...=...
      ttt=ttt
      =======
      ggggggg
      ggggggg
      ggggggg
      rrrrrrr
  - id: snow_cloud
    element: wind
    grid: |
      ..***..
      .*****.
      *******
      iiiiiii
      iiiiiii
      nnnnnnn
      nnnnnnn
      iiiiiii
  - id: rain_barrel
    element: wind
    grid: |
      w.....w
      w~~~~~w
      w~~~~~w
      w~~~~~w
      w~~~~~w
      wwwwwww
      ddddddd
      ddddddd
      ddddddd
  - id: acid_rain
    element: wind
    grid: |
      aaaaaaa
      aaaaaaa
      aaaaaaa
      aaaaaaa
      xxxxxxx
      ddddddd
      ddddddd
      ddddddd
  - id: meadow
    element: wind
    grid: |
      p..p..p
      peepeep
      eeeeeee
      ppppppp
      wwwwwww
      ooooooo
      ooooooo
      ooooooo
  - id: fumarole
    element: wind
    grid: |
      ..rlr..
      ..rlr..
      .rrlrr.
      srlllrs
      srlllrs
      srrrrrs
      sssssss
      sssssss
  - id: sink
    element: neutral
    grid: |
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      ~~~~~~~
      =~~~~~=
      =======
      ddddddd
      ddddddd
      ddddddd
  - id: shelf
    element: neutral
    grid: |
      xx..pp.
      xx..pp.
      wwwwwww
      .......
      .......
      wwwwwww
      ooooooo
      ooooooo
      ooooooo
  - id: soda_jar
    element: neutral
    grid: |
      ...d...
      ..ddd..
      tdddddt
      ttttttt
      ttttttt
      sssssss
      sssssss
      sssssss
  - id: forge
    element: neutral
    grid: |
      =lllll=
      =lllll=
      =lllll=
      =======
      ccccccc
      ccccccc
      ccccccc
      rrrrrrr
  - id: carboy
    element: neutral
    grid: |
      aaaaaaa
      aaaaaaa
      aaaaaaa
      aaaaaaa
      xxxxxxx
      xxxxxxx
      nnnnnnn
      nnnnnnn
      xxxxxxx
