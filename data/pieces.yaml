# What a beaker is furnished with. One symbol is 2 x 2 cells. Each field is described in content/layouts.py.
version: 1
pieces:
  # Ante 1: open vessels that show what they hold.
  - id: cup
    stretch: 4
    variants:
      - {"#": [wood, glass, ice, metal], o: [water, oil]}
      - {"#": [wood, glass, stone], o: [gunpowder, salt, soda, sand]}
      - {"#": [glass, glass, wax], o: [acid, brine]}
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
      - {"#": [wood, wood, stone], o: [oil, oil, brine]}
      - {"#": [ice, wood, metal], o: water}
    grid: |
      #.........#
      #ooooooooo#
      #ooooooooo#
      .#ooooooo#.
      ..#ooooo#..
      ...#####...

  - id: test_tube
    weight: 7
    variants:
      - {"#": [glass, ice], a: oil, o: [water, gunpowder]}
      - {"#": [glass, wax], a: oil, o: [acid, brine]}
      - {"#": [wood, glass], a: [salt, seed], o: [soda, gunpowder]}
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
    parts: {"#": [stone, brick, glass], o: lava}
    grid: |
      ##......##
      .#oooooo#.
      .#oooooo#.
      .#oooooo#.
      ..#oooo#..
      ...####...

  - id: ladle
    staple: true
    weight: 3
    level: high
    outlet: 3
    parts: {"#": [stone, glass], o: lava, h: brick}
    grid: |
      ..........hh
      .........hh.
      #.......hh..
      #oooooo#h...
      #oooooo#....
      #oooooo#....
      .######.....

  - id: keg
    level: low
    parts: {"#": wood, "=": metal, o: gunpowder, f: fuse}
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
      - {"#": [stone, metal], p: [wax, wood, ice], o: [water, oil]}
      - {"#": glass, p: wax, o: acid}
      - {"#": [glass, brick], p: [wood, wax], o: brine}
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
      - {"#": [wood, glass, stone], "|": [wax, wood], a: water, b: [salt, soda, seed, sand]}
      - {"#": glass, "|": wax, a: acid, b: soda}
      - {"#": [wood, metal], "|": [ice, wax], a: oil, b: [water, gunpowder]}
    grid: |
      #.........#
      #aaaa|bbbb#
      #aaaa|bbbb#
      #aaaa|bbbb#
      #aaaa|bbbb#
      .#########.

  - id: heap
    stretch: 4
    parts: {"=": [wood, stone, metal, ice], o: [sand, salt, coal, snow, soda, gunpowder]}
    grid: |
      ....oo....
      ...oooo...
      ..oooooo..
      .oooooooo.
      ==========
      .=......=.

  - id: planter
    parts: {"#": [brick, wood], p: plant, s: seed, m: [mud, sand]}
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
    parts: {"#": ice, s: [snow, salt], o: [water, oil]}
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
      - {"=": glass, "#": stone, a: lava, o: lava}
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
    variants:
      - {"#": [glass, wax], o: acid}
      - {"#": [glass, ice], o: [oil, water]}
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
    variants:
      - {"#": [stone, glass], o: water}
      - {"#": [brick, glass], o: [oil, brine]}
      - {"#": glass, o: [acid, water]}
    grid: |
      #...........#
      #...........#
      #...........#
      #ooooooooooo#
      #ooooooooooo#
      #ooooooooooo#
      ##ooooooooo##
      #############

  - id: dune
    mount: floor
    stretch: 30
    parts: {"#": [stone, glass], o: [sand, salt, snow, soda], u: [mud, coal, sand, gunpowder]}
    grid: |
      #....oo.....#
      #...oooo....#
      #..ooooooo..#
      #ooooooooooo#
      #ooouuuooooo#
      #uuuuuuuuuuu#
      #############

  - id: dam
    mount: floor
    stretch: 24
    variants:
      - {"#": stone, "|": [wood, ice, wax], a: water, b: [sand, salt, soda, seed]}
      - {"#": glass, "|": wax, a: acid, b: [soda, rust]}
    grid: |
      #........|......
      #aaaaaaaa|......
      #aaaaaaaa|......
      #aaaaaaaa|.....#
      #aaaaaaaa|bbbbb#
      #aaaaaaaa|bbbbb#
      #aaaaaaaa|bbbbb#
      ################

  - id: seed_bed
    mount: floor
    weight: 7
    stretch: 30
    parts: {"#": brick, p: plant, s: seed, m: mud}
    grid: |
      ...p.........
      #.ppp....p..#
      #..p....ppp.#
      #..p.....p..#
      #sspssssspss#
      #sssssssssss#
      #mmmmmmmmmmm#
      #############

  - id: lava_pit
    mount: floor
    weight: 8
    stretch: 24
    parts: {"#": [stone, brick], o: lava}
    grid: |
      #...........#
      #...........#
      ##.........##
      ##ooooooooo##
      ##ooooooooo##
      ###ooooooo###
      #############

  # Ante 2: fire travels.
  - id: long_fuse
    ante: 2
    outlet: 11
    parts: {"#": wood, f: fuse, o: gunpowder, t: [water, oil], c: [ice, wax]}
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
    parts: {f: fuse, w: wax, o: [oil, gunpowder, water], "=": [metal, ice]}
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
    parts: {"#": [stone, brick], "=": [wood, wax], o: [gunpowder, oil], t: [sand, coal, snow], f: fuse}
    grid: |
      ...ff........
      ...f.........
      #..f........#
      #ttftttttttt#
      #==f========#
      #ooooooooooo#
      #ooooooooooo#
      #############

  # Ante 3: gas.
  - id: dome
    ante: 3
    parts: {"#": [glass, ice], h: hydrogen, "=": [wax, wood], f: fuse}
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
    parts: {"#": [wax, glass], "=": wax, a: acid, s: soda, c: [wood, ice]}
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
    parts: {m: metal, "#": [glass, wood, ice], o: water}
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
    parts: {m: metal, "#": [glass, brick, ice], o: gunpowder, t: [oil, salt, sand]}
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
    parts: {"#": stone, "=": ice, o: [water, oil], s: [snow, salt]}
    grid: |
      ...ss.........
      #.ssss....s..#
      #============#
      #oo==oooooo=o#
      #oooooooooooo#
      #oooooooooooo#
      ##############

  # Ante 5: water is no longer safe.
  - id: sodium_dish
    ante: 5
    weight: 12
    stretch: 4
    parts: {"#": [ice, wax, wood], o: sodium}
    grid: |
      ....oo....
      #..oooo..#
      #oooooooo#
      .#oooooo#.
      ..######..

  - id: volcano
    ante: 5
    mount: floor
    stretch: 16
    parts: {"#": stone, o: lava, c: [coal, gunpowder, sand], "=": [brick, stone]}
    grid: |
      .....=...=.....
      .....=ooo=.....
      #...==ooo==...#
      #..==ooooo==..#
      #cc=ooooooo=cc#
      #cc=ooooooo=cc#
      #cc==ooooo==cc#
      ###############

  # Ante 6: one vessel feeds the next.
  - id: sandglass
    ante: 6
    variants:
      - {"#": [wood, ice], p: [wax, ice], a: water, b: [sodium, soda, seed]}
      - {"#": glass, p: stone, a: lava, b: [gunpowder, sand, oil]}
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
    parts: {"#": [wood, metal], p: [wax, ice], a: [oil, water], b: [salt, soda, gunpowder], c: [seed, sand, sodium]}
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
    parts: {"#": [glass, ice], o: water, w: [wax, wood], x: [gunpowder, sodium], f: fuse}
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
    parts: {"#": brick, o: [water, brine], "=": [wax, wood], c: coal, f: fuse}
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
    parts: {"#": glass, l: lava, o: water, h: hydrogen, x: gunpowder, w: wood, i: ice, f: fuse, m: metal}
    grid: |
      ......fff......
      #....#.f.i....i
      #llll#.f.iooooi
      #llll#.f.iooooi
      .####.wfw.iiii.
      .#hhhwxxxwhhh#.
      .#hhhwxxxwhhh#.
      ..###wxxxw###..
      ......mmm......

  - id: rocket
    ante: 8
    weight: 8
    parts: {n: [wax, ice], h: hydrogen, "#": [wood, metal], s: [sodium, salt, seed], x: gunpowder, f: fuse}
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
