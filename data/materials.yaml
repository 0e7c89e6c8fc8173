# Air and wall come first. Each field is described in content/chemistry.py.
version: 1
materials:
  - {id: air, phase: empty, density: 100, colour: "#0e1526", blasts_to: fire}  # a blast's fireball
  - {id: wall, phase: solid, density: 30000, colour: "#55698c", blast_proof: true}

  # Elements
  - {id: water, phase: liquid, element: true, density: 1000, colour: "#3a9cf0"}
  - {id: brine, phase: liquid, element: true, density: 1100, colour: "#35c4c8"}
  - {id: acid, phase: liquid, element: true, density: 1200, colour: "#9df03a", glow: 35}
  - {id: lava, phase: liquid, element: true, density: 2400, colour: "#ff5a1f", glow: 90}
  - {id: frost, phase: liquid, element: true, density: 810, colour: "#b5f1ff", glow: 30, lifetime: 70}
  - {id: fire, phase: gas, element: true, density: 30, colour: "#ffb030", glow: 100, lifetime: 24}
  - {id: ember, phase: solid, element: true, density: 710, colour: "#f0622a", glow: 80, lifetime: 24, decays_to: fire}
  - {id: spark, phase: powder, element: true, density: 1250, colour: "#e2c2ff", glow: 100, lifetime: 50}
  - {id: charge, phase: solid, element: true, density: 7900, colour: "#b98cff", glow: 90, lifetime: 30, decays_to: rust}
  - {id: steam, phase: gas, element: true, density: 50, colour: "#c3d3e6", lifetime: 36}
  - {id: foam, phase: liquid, element: true, density: 300, colour: "#d8fff2", lifetime: 40}

  # Loose matter
  - {id: sand, phase: powder, density: 1600, colour: "#e3c078"}
  - {id: mud, phase: powder, density: 1800, colour: "#7a5738"}
  # Sand rises through slurry, and salt through brine, so water reaches more than a crust of either.
  - {id: slurry, phase: liquid, density: 1750, colour: "#96703f", lifetime: 14, decays_to: mud}
  - {id: salt, phase: powder, density: 1080, colour: "#f2eee8"}
  - {id: gunpowder, phase: powder, density: 1700, colour: "#5d6070"}
  - {id: coal, phase: powder, density: 1400, colour: "#38333f"}
  - {id: soda, phase: powder, density: 2200, colour: "#f5c9dd"}
  - {id: sodium, phase: powder, density: 1050, colour: "#d9d27e"}
  - {id: seed, phase: powder, density: 1300, colour: "#a9b04c"}
  - {id: snow, phase: powder, density: 400, colour: "#e9f6ff"}
  - {id: rust, phase: powder, density: 5200, colour: "#a8512f"}
  - {id: sludge, phase: powder, density: 350, colour: "#4d5a3c"}
  - {id: rubble, phase: powder, density: 2600, colour: "#6b7180"}
  - {id: oil, phase: liquid, density: 850, colour: "#8a5fb0"}
  - {id: hydrogen, phase: gas, density: 10, colour: "#f0a0e0"}

  # Solid matter
  - {id: wood, phase: solid, density: 700, colour: "#9a6334", blasts_to: ember}
  - {id: ice, phase: solid, density: 920, colour: "#a8dcf0", blasts_to: snow}
  - {id: wax, phase: solid, density: 900, colour: "#f0dcae", blasts_to: oil}
  - {id: stone, phase: solid, density: 2700, colour: "#858a96", blasts_to: rubble}
  - {id: glass, phase: solid, density: 2500, colour: "#6f9ab5", blasts_to: rubble}
  - {id: brick, phase: solid, density: 1900, colour: "#b5593f", blast_proof: true}
  - {id: metal, phase: solid, density: 7800, colour: "#aebccc", blast_proof: true}
  - {id: plant, phase: solid, density: 600, colour: "#3fb85f", blasts_to: fire}
  - {id: fuse, phase: solid, density: 750, colour: "#d0455a", blasts_to: ember}
