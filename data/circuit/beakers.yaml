# An invasion's beaker is four cups of the land's element, drawn at random, each under the lid of the land's level.
# A symbol is 3 x 3 cells, and a dot is air.
version: 1

legend:
  "#": wall
  "~": water
  "b": brine
  "a": acid
  "l": lava
  "s": sand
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

lids:
  - grid: |
      #......#
  - grid: |
      ##.....#
  - grid: |
      ##....##
  - grid: |
      #.#...##
      ###...##
  - grid: |
      #..#..##
      ####..##

cups:
  - id: lava_pool
    element: fire
    grid: |
      #......#
      #......#
      #......#
      #......#
      #ll#...#
      #ll#www#
      #ll#www#
      #ll#www#
      #ll#ccc#
      ########
  - id: oil_lamp
    element: fire
    grid: |
      #......#
      #......#
      #......#
      #......#
      #oooooo#
      #oooooo#
      #xxxxxx#
      #xxxxxx#
      #gggggg#
      ########
  - id: powder_store
    element: fire
    grid: |
      #......#
      #......#
      #......#
      #......#
      #wwwwww#
      #ffwwff#
      #gggggg#
      #gggggg#
      #nnnnnn#
      ########
  - id: hot_spring
    element: fire
    grid: |
      #......#
      #......#
      #......#
      #......#
      #~~~~~~#
      #~~~~~~#
      #rrrrrr#
      #llllll#
      #llllll#
      ########
  - id: crater
    element: fire
    grid: |
      #......#
      #......#
      #......#
      #......#
      #llllll#
      #llllll#
      #llllll#
      #rrrrrr#
      #cccccc#
      ########
  - id: pond
    element: water
    grid: |
      #......#
      #......#
      #......#
      #~~~~~~#
      #~~~~~~#
      #~~~~~~#
      #~~~~~~#
      #rrrrrr#
      #dddddd#
      ########
  - id: tide_pool
    element: water
    grid: |
      #......#
      #......#
      #......#
      #......#
      #bbbbbb#
      #bbbbbb#
      #bbbbbb#
      #rrrrrr#
      #ssssss#
      ########
  - id: glacier
    element: water
    grid: |
      #......#
      #......#
      #......#
      #......#
      #******#
      #iiiiii#
      #iiiiii#
      #~~~~~~#
      #~~~~~~#
      ########
  - id: acid_lake
    element: water
    grid: |
      #......#
      #......#
      #......#
      #......#
      #aaaaaa#
      #aaaaaa#
      #aaaaaa#
      #iiiiii#
      #~~~~~~#
      ########
  - id: salt_pan
    element: water
    grid: |
      #......#
      #......#
      #......#
      #......#
      #tttttt#
      #tttttt#
      #======#
      #~~~~~~#
      #~~~~~~#
      ########
  - id: dune
    element: earth
    grid: |
      #......#
      #......#
      #......#
      #......#
      #ssssss#
      #ssssss#
      #ssssss#
      #rrrrrr#
      #oooooo#
      ########
  - id: garden
    element: earth
    grid: |
      #......#
      #......#
      #......#
      #......#
      #eeeeee#
      #pppppp#
      #pppppp#
      #wwwwww#
      #~~~~~~#
      ########
  - id: mine
    element: earth
    grid: |
      #......#
      #......#
      #......#
      #......#
      #rrrrrr#
      #cccccc#
      #cccccc#
      #gggggg#
      #rrrrrr#
      ########
  - id: magma_vein
    element: earth
    grid: |
      #......#
      #......#
      #......#
      #......#
      #llllll#
      #llllll#
      #rrrrrr#
      #cccccc#
      #cccccc#
      ########
  - id: well
    element: earth
    grid: |
      #......#
      #......#
      #......#
      #......#
      #~~~~~~#
      #~~~~~~#
      #~~~~~~#
      #rrrrrr#
      #tttttt#
      ########
  - id: lightning_rod
    element: wind
    grid: |
      #......#
      #......#
      #......#
      #......#
      #..==..#
      #..==..#
      #======#
      #gggggg#
      #gggggg#
      ########
  - id: snow_cloud
    element: wind
    grid: |
      #......#
      #......#
      #......#
      #......#
      #******#
      #******#
      #iiiiii#
      #iiiiii#
      #nnnnnn#
      ########
  - id: rain_barrel
    element: wind
    grid: |
      #......#
      #......#
      #......#
      #......#
      #~~~~~~#
      #~~~~~~#
      #~~~~~~#
      #wwwwww#
      #dddddd#
      ########
  - id: acid_rain
    element: wind
    grid: |
      #......#
      #......#
      #......#
      #......#
      #aaaaaa#
      #aaaaaa#
      #xxxxxx#
      #dddddd#
      #dddddd#
      ########
  - id: meadow
    element: wind
    grid: |
      #......#
      #......#
      #......#
      #......#
      #pppppp#
      #eeeeee#
      #eeeeee#
      #wwwwww#
      #oooooo#
      ########
  - id: sink
    element: neutral
    grid: |
      #......#
      #......#
      #......#
      #......#
      #~~~~~~#
      #~~~~~~#
      #~~~~~~#
      #======#
      #dddddd#
      ########
  - id: shelf
    element: neutral
    grid: |
      #......#
      #......#
      #......#
      #......#
      #wwwwww#
      #wwwwww#
      #xxxxxx#
      #oooooo#
      #oooooo#
      ########
  - id: soda_jar
    element: neutral
    grid: |
      #......#
      #......#
      #......#
      #......#
      #dddddd#
      #dddddd#
      #tttttt#
      #tttttt#
      #ssssss#
      ########
  - id: forge
    element: neutral
    grid: |
      #......#
      #......#
      #......#
      #......#
      #llllll#
      #llllll#
      #======#
      #cccccc#
      #cccccc#
      ########
  - id: carboy
    element: neutral
    grid: |
      #......#
      #......#
      #......#
      #......#
      #aaaaaa#
      #aaaaaa#
      #aaaaaa#
      #xxxxxx#
      #nnnnnn#
      ########
