# Two touching cells react. Each field is described in content/chemistry.py.
version: 1
reactions:
  - {id: fire_oil, family: burn, a: fire, b: oil, a_becomes: fire, b_becomes: fire, period: 5}
  - {id: ember_oil, family: burn, a: ember, b: oil, a_becomes: ember, b_becomes: fire, period: 5}
  - {id: lava_oil, family: burn, a: lava, b: oil, a_becomes: lava, b_becomes: fire, period: 4}
  - {id: spark_oil, family: burn, a: spark, b: oil, a_becomes: fire, b_becomes: fire, period: 3}
  - {id: charge_oil, family: burn, a: charge, b: oil, a_becomes: charge, b_becomes: fire, period: 3}
  - {id: fire_wood, family: burn, a: fire, b: wood, a_becomes: fire, b_becomes: ember, period: 10}
  - {id: ember_wood, family: burn, a: ember, b: wood, a_becomes: ember, b_becomes: ember, period: 7}
  - {id: lava_wood, family: burn, a: lava, b: wood, a_becomes: stone, b_becomes: ember, period: 8}
  - {id: fire_coal, family: burn, a: fire, b: coal, a_becomes: fire, b_becomes: ember, period: 10}
  - {id: ember_coal, family: burn, a: ember, b: coal, a_becomes: ember, b_becomes: ember, period: 6}
  - {id: lava_coal, family: burn, a: lava, b: coal, a_becomes: stone, b_becomes: ember, period: 6}
  - {id: fire_plant, family: burn, a: fire, b: plant, a_becomes: fire, b_becomes: fire, period: 4}
  - {id: ember_plant, family: burn, a: ember, b: plant, a_becomes: ember, b_becomes: fire, period: 4}
  - {id: lava_plant, family: burn, a: lava, b: plant, a_becomes: fire, b_becomes: fire, period: 3}
  - {id: fire_seed, family: burn, a: fire, b: seed, a_becomes: fire, b_becomes: fire, period: 6}
  - {id: lava_seed, family: burn, a: lava, b: seed, a_becomes: fire, b_becomes: fire, period: 4}
  - {id: fire_fuse, family: burn, a: fire, b: fuse, a_becomes: fire, b_becomes: ember, period: 1}
  - {id: ember_fuse, family: burn, a: ember, b: fuse, a_becomes: ember, b_becomes: ember, period: 2}
  - {id: lava_fuse, family: burn, a: lava, b: fuse, a_becomes: lava, b_becomes: ember, period: 1}
  - {id: spark_fuse, family: burn, a: spark, b: fuse, a_becomes: air, b_becomes: ember, period: 1}

  - {id: fire_gunpowder, family: blast, a: fire, b: gunpowder, a_becomes: fire, b_becomes: fire, period: 3, blast: 4}
  - {id: ember_gunpowder, family: blast, a: ember, b: gunpowder, a_becomes: ember, b_becomes: fire, period: 3, blast: 4}
  - {id: lava_gunpowder, family: blast, a: lava, b: gunpowder, a_becomes: fire, b_becomes: fire, period: 3, blast: 4}
  - {id: spark_gunpowder, family: blast, a: spark, b: gunpowder, a_becomes: fire, b_becomes: fire, period: 2, blast: 4}
  - {id: charge_gunpowder, family: blast, a: charge, b: gunpowder, a_becomes: charge, b_becomes: fire, period: 2, blast: 4}
  - {id: fire_hydrogen, family: blast, a: fire, b: hydrogen, a_becomes: fire, b_becomes: fire, period: 2, blast: 3}
  - {id: spark_hydrogen, family: blast, a: spark, b: hydrogen, a_becomes: fire, b_becomes: fire, period: 6, blast: 3}
  - {id: lava_hydrogen, family: blast, a: lava, b: hydrogen, a_becomes: lava, b_becomes: fire, period: 2, blast: 3}
  - {id: ember_hydrogen, family: blast, a: ember, b: hydrogen, a_becomes: ember, b_becomes: fire, period: 2, blast: 3}
  - {id: water_sodium, family: blast, a: water, b: sodium, a_becomes: steam, b_becomes: fire, period: 8, blast: 2}
  - {id: steam_sodium, family: blast, a: steam, b: sodium, a_becomes: air, b_becomes: fire, period: 8, blast: 2}
  - {id: brine_sodium, family: blast, a: brine, b: sodium, a_becomes: steam, b_becomes: fire, period: 8, blast: 2}
  - {id: acid_sodium, family: blast, a: acid, b: sodium, a_becomes: hydrogen, b_becomes: fire, period: 6, blast: 2}

  - {id: fire_water, family: boil, a: fire, b: water, a_becomes: air, b_becomes: steam, period: 4}
  - {id: ember_water, family: boil, a: ember, b: water, a_becomes: air, b_becomes: steam, period: 3}
  - {id: lava_foam, family: boil, a: lava, b: foam, a_becomes: stone, b_becomes: air, period: 4}
  - {id: fire_brine, family: boil, a: fire, b: brine, a_becomes: steam, b_becomes: salt, period: 4}

  - {id: lava_water, family: quench, a: lava, b: water, a_becomes: stone, b_becomes: steam, period: 4}
  - {id: lava_brine, family: quench, a: lava, b: brine, a_becomes: stone, b_becomes: steam, period: 4}
  - {id: lava_frost, family: quench, a: lava, b: frost, a_becomes: stone, b_becomes: air, period: 3}
  - {id: fire_frost, family: quench, a: fire, b: frost, a_becomes: air, b_becomes: air, period: 2}

  - {id: fire_ice, family: melt, a: fire, b: ice, a_becomes: air, b_becomes: water, period: 4}
  - {id: ember_ice, family: melt, a: ember, b: ice, a_becomes: ember, b_becomes: water, period: 4}
  - {id: lava_ice, family: melt, a: lava, b: ice, a_becomes: stone, b_becomes: water, period: 3}
  - {id: steam_ice, family: melt, a: steam, b: ice, a_becomes: water, b_becomes: water, period: 6}
  - {id: brine_ice, family: melt, a: brine, b: ice, a_becomes: water, b_becomes: water, period: 10}
  - {id: fire_snow, family: melt, a: fire, b: snow, a_becomes: air, b_becomes: water, period: 2}
  - {id: steam_snow, family: melt, a: steam, b: snow, a_becomes: water, b_becomes: water, period: 3}
  - {id: lava_snow, family: melt, a: lava, b: snow, a_becomes: lava, b_becomes: water, period: 2}
  - {id: fire_wax, family: melt, a: fire, b: wax, a_becomes: fire, b_becomes: oil, period: 4}
  - {id: ember_wax, family: melt, a: ember, b: wax, a_becomes: ember, b_becomes: oil, period: 4}
  - {id: lava_wax, family: melt, a: lava, b: wax, a_becomes: stone, b_becomes: oil, period: 3}

  - {id: frost_water, family: freeze, a: frost, b: water, a_becomes: ice, b_becomes: ice, period: 4}
  - {id: frost_brine, family: freeze, a: frost, b: brine, a_becomes: snow, b_becomes: salt, period: 5}
  - {id: frost_steam, family: freeze, a: frost, b: steam, a_becomes: air, b_becomes: snow, period: 2}
  - {id: frost_oil, family: freeze, a: frost, b: oil, a_becomes: air, b_becomes: wax, period: 4}
  - {id: frost_acid, family: freeze, a: frost, b: acid, a_becomes: snow, b_becomes: snow, period: 6}
  - {id: frost_plant, family: freeze, a: frost, b: plant, a_becomes: air, b_becomes: snow, period: 5}
  - {id: frost_stone, family: freeze, a: frost, b: stone, a_becomes: air, b_becomes: rubble, period: 5}

  - {id: water_salt, family: dissolve, a: water, b: salt, a_becomes: brine, b_becomes: air, period: 8}
  - {id: acid_stone, family: dissolve, a: acid, b: stone, a_becomes: air, b_becomes: air, period: 6}
  - {id: acid_wood, family: dissolve, a: acid, b: wood, a_becomes: air, b_becomes: air, period: 6}
  - {id: acid_plant, family: dissolve, a: acid, b: plant, a_becomes: air, b_becomes: air, period: 4}
  - {id: acid_rust, family: dissolve, a: acid, b: rust, a_becomes: brine, b_becomes: air, period: 6}
  - {id: brine_metal, family: dissolve, a: brine, b: metal, a_becomes: air, b_becomes: rust, period: 14}

  - {id: water_sand, family: soak, a: water, b: sand, a_becomes: air, b_becomes: slurry, period: 6}
  - {id: brine_sand, family: soak, a: brine, b: sand, a_becomes: air, b_becomes: slurry, period: 6}
  - {id: steam_sand, family: soak, a: steam, b: sand, a_becomes: air, b_becomes: mud, period: 6}
  - {id: steam_metal, family: soak, a: steam, b: metal, a_becomes: water, b_becomes: rust, period: 8}

  - {id: spark_water, family: shock, a: spark, b: water, a_becomes: spark, b_becomes: hydrogen, period: 6}
  - {id: spark_brine, family: shock, a: spark, b: brine, a_becomes: spark, b_becomes: hydrogen, period: 3}
  - {id: spark_metal, family: shock, a: spark, b: metal, a_becomes: air, b_becomes: charge, period: 1}
  - {id: charge_metal, family: shock, a: charge, b: metal, a_becomes: charge, b_becomes: charge, period: 3}
  - {id: charge_water, family: shock, a: charge, b: water, a_becomes: charge, b_becomes: hydrogen, period: 4}

  - {id: water_seed, family: grow, a: water, b: seed, a_becomes: plant, b_becomes: plant, period: 8}
  - {id: water_plant, family: grow, a: water, b: plant, a_becomes: plant, b_becomes: plant, period: 8}
  - {id: steam_seed, family: grow, a: steam, b: seed, a_becomes: plant, b_becomes: plant, period: 6}
  - {id: steam_plant, family: grow, a: steam, b: plant, a_becomes: plant, b_becomes: plant, period: 6}

  - {id: acid_soda, family: fizz, a: acid, b: soda, a_becomes: foam, b_becomes: foam, period: 4, emits: foam}
  - {id: water_soda, family: fizz, a: water, b: soda, a_becomes: foam, b_becomes: air, period: 12}
  - {id: lava_soda, family: fizz, a: lava, b: soda, a_becomes: lava, b_becomes: foam, period: 5}
  - {id: steam_soda, family: fizz, a: steam, b: soda, a_becomes: foam, b_becomes: air, period: 6}
  - {id: acid_metal, family: fizz, a: acid, b: metal, a_becomes: hydrogen, b_becomes: air, period: 8}

  - {id: lava_sand, family: bake, a: lava, b: sand, a_becomes: glass, b_becomes: glass, period: 6}
  - {id: spark_sand, family: bake, a: spark, b: sand, a_becomes: air, b_becomes: glass, period: 4}
  - {id: fire_mud, family: bake, a: fire, b: mud, a_becomes: air, b_becomes: brick, period: 5}
  - {id: lava_mud, family: bake, a: lava, b: mud, a_becomes: brick, b_becomes: brick, period: 6}
