# What a beaker is furnished with. One symbol is 2 x 2 cells. Each field is described in content/layouts.py.
version: 1
pieces:
  - id: cup
    stretch: 4
    variants:
      - {"#": [wood, wax, ice], o: [water, oil, gunpowder]}
      - {"#": [glass, wax], o: acid}
    grid: |
      #.......#
      #ooooooo#
      #ooooooo#
      #ooooooo#
      .#######.

  - id: basin
    mount: floor
    stretch: 30
    parts: {"#": [stone, glass], o: [water, oil, sand, salt]}
    grid: |
      #............#
      #oooooooooooo#
      #oooooooooooo#
      #oooooooooooo#
      ##############
