version: 1
beakers:
  - id: classic
    archetype: bench
    pick_when: You want a little of everything.
    pieces: 8
    grid: |
      ........................
