# What the player sees of a reaction: one colour, icon and pitch for each family.
version: 1
families:
  - {id: burn, colour: "#ff9440", pitch: 3, chips: 7}
  - {id: blast, colour: "#ffe14d", pitch: 0, chips: 7}
  - {id: boil, colour: "#d5e6f5", pitch: 7, chips: 6}
  - {id: melt, colour: "#ff8fb0", pitch: 4, chips: 8}
  - {id: freeze, colour: "#8fe8ff", pitch: 10, chips: 14}
  - {id: dissolve, colour: "#b4f04a", pitch: 5, chips: 9}
  - {id: soak, colour: "#5aa9ff", pitch: 2, chips: 15}
  - {id: quench, colour: "#9fa8c9", pitch: 1, chips: 8}
  - {id: shock, colour: "#c792ff", pitch: 11, chips: 10}
  - {id: grow, colour: "#4fd98a", pitch: 8, chips: 13}
  - {id: fizz, colour: "#5ff0d8", pitch: 9, chips: 14}
  - {id: bake, colour: "#e0875f", pitch: 6, chips: 13}
