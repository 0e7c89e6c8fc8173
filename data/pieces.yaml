# What a beaker is furnished with. One symbol is 2 x 2 cells. Each field is described in content/layouts.py.
version: 1

# Each third of a beaker is furnished from one palette, which keeps its chains short enough to plan.
bays:
  count: 3
  extras: [0, 0, 1, 1, 2, 2, 3, 3]
  palettes:
    - [oil, wood, gunpowder, coal, metal]
    - [oil, wax, wood, sand]
    - [water, seed, plant, wood, stone]
    - [water, ice, snow, salt, sodium]
    - [acid, soda, metal, stone, wax]
    - [water, sand, mud, stone, metal, brine]
    - [gunpowder, coal, wood, sand, stone]
    - [water, seed, plant, sand, metal]

pieces:
  # Ante 1: open vessels that show what they hold.
  - id: cup
    stretch: 4
    variants:
      - {"#": [glass, stone, ice, metal], o: water}
      - {"#": [wood, glass, metal], o: oil}
      - {"#": [brick, glass, stone, metal], o: [gunpowder, salt, soda, sand]}
      - {"#": glass, o: [acid, brine]}
    grid: |
      #......#
      #oooooo#
      #oooooo#
      #oooooo#
      #oooooo#
      .######.

  - id: bowl
    weight: 14
    stretch: 4
    variants:
      - {"#": [wood, wood, stone], o: oil}
      - {"#": [ice, stone, metal], o: water}
    grid: |
      #.........#
      #ooooooooo#
      #ooooooooo#
      .#ooooooo#.
      ..#ooooo#..
      ...#####...

  - id: test_tube
    weight: 7
    parts: {"#": glass}
    variants:
      - {a: oil, o: [water, gunpowder, acid]}
      - {a: [salt, seed], o: [soda, gunpowder]}
    grid: |
      ##....##
      .#aaaa#.
      .#aaaa#.
      .#aaaa#.
      .#oooo#.
      .#oooo#.
      .#oooo#.
      .#oooo#.
      ..#oo#..
      ...##...

  - id: crucible
    staple: true
    weight: 4
    level: high
    stretch: 2
    parts: {"#": [stone, brick, brick, metal], o: lava, w: wax}
    grid: |
      ww......ww
      .w......w.
      .#......#.
      .#oooooo#.
      .#oooooo#.
      ..#oooo#..
      ...####...

  - id: ladle
    staple: true
    weight: 5
    level: high
    outlet: 3
    parts: {"#": brick, o: lava, c: [mud, mud, gunpowder]}
    grid: |
      ........cc.#
      .......cccc#
      #.....######
      #.......#...
      #ooooooo#...
      #ooooooo#...
      .#######....

  - id: keg
    level: low
    parts: {"#": wood, "=": [metal, brick], o: gunpowder, f: fuse}
    grid: |
      ....ff..
      ...ff...
      .##f###.
      =oooooo=
      #oooooo#
      #oooooo#
      =oooooo=
      .######.

  - id: hopper
    weight: 14
    level: high
    variants:
      - {"#": [stone, metal, brick], p: [wax, wood], o: oil}
      - {"#": [glass, metal, brick], p: [ice, stone], o: water}
      - {"#": glass, p: wax, o: acid}
    grid: |
      p.........p
      pooooooooop
      .#ooooooo#.
      ..#ooooo#..
      ...#ooo#...
      ...#ppp#...
      ...#...#...

  - id: twin_cup
    weight: 12
    variants:
      - {"#": [brick, glass], "|": [wood, stone, ice], a: water, b: [salt, soda, seed, sand]}
      - {"#": glass, "|": wax, a: acid, b: soda}
      - {"#": [glass, metal], "|": wood, a: oil, b: gunpowder}
    grid: |
      #.........#
      #aaaa|bbbb#
      #aaaa|bbbb#
      #aaaa|bbbb#
      #aaaa|bbbb#
      .#########.

  - id: heap
    stretch: 4
    parts: {"=": [wood, stone, metal, ice, wax], o: [sand, salt, coal, snow, soda, gunpowder]}
    grid: |
      ....oo....
      ...oooo...
      ..oooooo..
      .oooooooo.
      ==========
      .=......=.

  - id: planter
    parts: {"#": brick, p: plant, s: seed, m: rubble}
    grid: |
      ..p....p.
      .ppp..pp.
      ..p.p.p..
      ..ppp.pp.
      #sspssps#
      #sssssss#
      .#mmmmm#.
      ..#####..

  - id: icicles
    weight: 7
    level: high
    parts: {"#": ice, s: [snow, salt], o: water}
    grid: |
      ...ssss...
      ..ssssss..
      ##########
      #oooooooo#
      ##oo##oo##
      .########.
      .##.##..#.
      .#..##..#.
      ....#.....

  - id: ramp
    mount: side
    weight: 7
    level: high
    outlet: 9
    parts: {"#": [stone, metal, wood], p: [wax, ice, wood], o: [oil, water]}
    grid: |
      #......p..
      #oooooop..
      ##ooooop..
      .##oooop..
      ..##ooop..
      ...##oop..
      ....##op..
      .....###..
      .......##.
      ........##

  - id: alcove
    mount: side
    weight: 8
    level: high
    variants:
      - {"=": glass, "#": wood, a: oil, o: gunpowder}
      - {"=": glass, "#": [stone, ice, metal], a: water, o: water}
    grid: |
      ==========
      =.........
      =.........
      =.........
      =.........
      =.........
      =.........
      =aaaaaaaa#
      =oooooooo#
      =ooooooo#.
      =#######..

  - id: retort
    weight: 8
    parts: {"#": glass, o: [acid, acid, oil, brine]}
    grid: |
      .#.....#.
      ..#...#..
      ..#...#..
      .#ooooo#.
      #ooooooo#
      #ooooooo#
      #ooooooo#
      .#ooooo#.
      ..#####..

  - id: basin
    mount: floor
    weight: 16
    stretch: 30
    parts: {"#": [brick, glass], o: [water, oil, oil, acid]}
    grid: |
      #.............#
      #.............#
      #.............#
      #.............#
      #.............#
      #.............#
      #ooooooooooooo#
      #ooooooooooooo#
      ##ooooooooooo##
      ###############

  - id: dune
    mount: floor
    weight: 14
    stretch: 30
    parts: {"#": [brick, glass], o: [sand, sand, salt, snow, soda, coal]}
    grid: |
      #.............#
      #.............#
      #.............#
      #.............#
      #.....ooo.....#
      #....ooooo....#
      #..ooooooooo..#
      #ooooooooooooo#
      #ooooooooooooo#
      ###############

  - id: dam
    ante: 3
    mount: floor
    weight: 7
    stretch: 24
    parts: {"#": [brick, glass]}
    variants:
      - {"|": [wood, wax], a: water, b: [sand, salt, seed]}
      - {"|": wax, a: acid, b: [soda, rust]}
    grid: |
      #..............#
      #..............#
      #..............#
      #........|.....#
      #........|.....#
      #aaaaaaaa|.....#
      #aaaaaaaa|.....#
      #aaaaaaaa|bbbbb#
      #aaaaaaaa|bbbbb#
      ################

  - id: seed_bed
    mount: floor
    weight: 8
    stretch: 30
    parts: {"#": brick, p: plant, s: seed}
    grid: |
      #.............#
      #.............#
      #.............#
      #...p.........#
      #..ppp....p...#
      #...p....ppp..#
      #...p.....p...#
      #ssspssssspsss#
      #sssssssssssss#
      ###############

  - id: lava_pit
    ante: 2
    mount: floor
    weight: 4
    stretch: 24
    parts: {"#": brick, o: lava}
    grid: |
      #.............#
      #.............#
      #.............#
      #.............#
      #.............#
      ##...........##
      ##ooooooooooo##
      ###ooooooooo###
      ####ooooooo####
      ###############

  - id: rockery
    mount: floor
    weight: 14
    stretch: 30
    parts: {"#": [brick, glass], r: [stone, metal, brick, glass], o: rubble}
    grid: |
      #.............#
      #.............#
      #.............#
      #.............#
      #...r.........#
      #..rrr.....r..#
      #..rrr....rrr.#
      #.rrrrr...rrr.#
      #orrrrroorrrrr#
      ###############

  # Ante 2: fire travels.
  - id: long_fuse
    ante: 2
    outlet: 11
    parts: {"#": wood, f: fuse, o: [gunpowder, oil], t: [oil, sand, coal], c: [glass, wax]}
    grid: |
      fff.....c.....c
      ..f.....ctttttc
      ..fff...ctttttc
      ....f...ctttttc
      ..fff...#######
      ..f.....#ooooo#
      ..fffffffooooo#
      ........#ooooo#
      .........#####.

  - id: candle
    ante: 2
    weight: 7
    parts: {f: fuse, w: wax, o: [oil, gunpowder, soda], "=": [metal, brick]}
    grid: |
      ....f....
      ...ff....
      ..wfwww..
      ..wfwww..
      ..wooow..
      ..wooow..
      ..wooow..
      =.wooow.=
      ===www===

  - id: cellar
    ante: 2
    mount: floor
    stretch: 30
    parts: {"#": brick, "=": [wood, wax], o: [gunpowder, oil], t: [sand, coal], f: fuse}
    grid: |
      #.............#
      #.............#
      #...ff........#
      #...f.........#
      #...f.........#
      #tttfttttttttt#
      #===f=========#
      #ooooooooooooo#
      #ooooooooooooo#
      ###############

  # Ante 3: gas.
  - id: dome
    ante: 3
    parts: {"#": glass, h: hydrogen, "=": [wax, wood, stone, glass], f: fuse}
    grid: |
      ....f....
      ...#f#...
      .##hhh##.
      .#hhhhh#.
      #hhhhhhh#
      #hhhhhhh#
      #hhhhhhh#
      =========

  - id: fountain
    ante: 3
    parts: {"#": glass, "=": wax, a: acid, s: soda, c: [glass, brick, stone]}
    grid: |
      .#.....#.
      .#aaaaa#.
      .#aaaaa#.
      .#aaaaa#.
      .=======.
      csssssssc
      csssssssc
      .ccccccc.

  # Ante 4: current travels.
  - id: wired_tank
    ante: 4
    outlet: 9
    parts: {m: metal, "#": glass, o: [water, oil]}
    grid: |
      mmmm..........
      .m......mm....
      .mmmmmmmmm....
      .....#...m...#
      .....#ooomooo#
      .....#ooomooo#
      .....#oommmoo#
      .....#ooooooo#
      ......#######.

  - id: detonator
    ante: 4
    parts: {m: metal, "#": [glass, brick], o: gunpowder, t: [oil, coal, sand]}
    grid: |
      ..mmmmm..
      ....m....
      #...m...#
      #tttmttt#
      #tttmttt#
      ####m####
      #ooomooo#
      #ooooooo#
      .#######.

  - id: frozen_pond
    ante: 4
    mount: floor
    stretch: 30
    parts: {"#": [brick, glass], "=": ice, o: water, s: [snow, salt]}
    grid: |
      #.............#
      #.............#
      #.............#
      #...ss........#
      #..ssss....s..#
      #=============#
      #oo==ooooooo=o#
      #ooooooooooooo#
      #ooooooooooooo#
      ###############

  # Ante 5: water is no longer safe.
  - id: sodium_dish
    ante: 5
    weight: 12
    stretch: 4
    parts: {"#": [ice, glass, glass], o: sodium}
    grid: |
      ....oo....
      #..oooo..#
      #oooooooo#
      .#oooooo#.
      ..######..

  - id: volcano
    ante: 5
    mount: floor
    weight: 6
    stretch: 16
    parts: {"#": brick, o: lava, c: [coal, gunpowder, sand], "=": [brick, stone]}
    grid: |
      #.............#
      #.............#
      #....=...=....#
      #....=ooo=....#
      #...==ooo==...#
      #..==ooooo==..#
      #cc=ooooooo=cc#
      #cc=ooooooo=cc#
      #cc==ooooo==cc#
      ###############

  # Ante 6: one vessel feeds the next.
  - id: sandglass
    ante: 6
    parts: {"#": glass}
    variants:
      - {p: [wood, ice, stone], a: water, b: [sodium, sand, seed]}
      - {p: wax, a: acid, b: soda}
      - {p: stone, a: lava, b: [sand, oil]}
    grid: |
      #.......#
      #aaaaaaa#
      #aaaaaaa#
      .#aaaaa#.
      ..#aaa#..
      ...ppp...
      ..#...#..
      .#.....#.
      #bbbbbbb#
      #bbbbbbb#
      #########

  - id: cascade
    ante: 6
    mount: side
    outlet: 12
    parts: {"#": [brick, metal]}
    variants:
      - {p: [wood, wax], a: oil, b: [coal, sand], c: [gunpowder, sand]}
      - {p: [ice, stone], a: water, b: [salt, seed, sand], c: [seed, sand, snow]}
    grid: |
      #....p........
      #aaaap........
      #aaaap........
      #aaaap...p....
      ######bbbp....
      .##..#bbbp...p
      ##...#####cccp
      #........#cccp
      .........#####

  # Ante 7: a charge inside something else.
  - id: depth_charge
    ante: 7
    parts: {"#": glass, o: water, w: [wood, glass], x: [gunpowder, sodium], f: fuse}
    grid: |
      .....ff....
      #....f....#
      #oooofoooo#
      #oowwfwwoo#
      #oowxxxwoo#
      #oowxxxwoo#
      #oowwwwwoo#
      .#ooooooo#.
      ..#######..

  - id: boiler
    ante: 7
    parts: {"#": brick, o: water, "=": wood, c: [coal, seed], f: fuse}
    grid: |
      ...#.......#
      ff.#ooooooo#
      .f.#ooooooo#
      .f..#ooooo#.
      .f...=====..
      .f.#ccccccc#
      .fffccccccc#
      ...#=======#

  # Ante 8: everything at once.
  - id: doomsday
    ante: 8
    parts: {"#": glass, o: oil, h: hydrogen, x: gunpowder, w: wood, f: fuse, m: metal}
    grid: |
      .....fff.....
      #...#.f.#...#
      #ooo#.f.#ooo#
      #ooo#.f.#ooo#
      .###.wfw.###.
      .#hhwxxxwhh#.
      .#hhwxxxwhh#.
      ..##wxxxw##..
      .....mmm.....

  - id: rocket
    ante: 8
    weight: 8
    parts: {n: [wax, glass], h: hydrogen, "#": [wood, metal], s: [coal, seed], x: gunpowder, f: fuse}
    grid: |
      ....n....
      ...nhn...
      ..nhhhn..
      ..nnnnn..
      ..#sss#..
      ..#sss#..
      ..#xxx#..
      .##xxx##.
      ####f####
      #...ff..#
