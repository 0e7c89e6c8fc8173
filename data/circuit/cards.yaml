# Every card of the Circuit. docs/circuit-content.md explains the words; data/locale/*/circuit.po has the text.
version: 1

creatures:
  - {id: powder_imp, element: fire, cost: 25, strike: 20, hp: 35, material: gunpowder,
     abilities: [{do: explode, value: 40}]}
  - {id: ember_fox, element: fire, cost: 50, strike: 35, hp: 35, material: fire, abilities: [{do: first}]}
  - {id: salamander, element: fire, cost: 85, strike: 20, hp: 35, material: lava, arrival: [{do: attune}]}
  - {id: phoenix, element: fire, cost: 70, strike: 35, hp: 40, material: fire, abilities: [{do: escape}]}
  - {id: lava_golem, element: fire, cost: 85, strike: 45, hp: 60, material: lava, lands_required: 1}
  - {id: furnace_drake, element: fire, cost: 100, strike: 35, hp: 55, material: lava, lands_required: 1,
     abilities: [{do: strike, value: 10, per: kin_land}]}

  - {id: tide_sprite, element: water, cost: 30, strike: 25, hp: 40, material: water, arrival: [{do: draw, value: 1}]}
  - {id: ice_wall, element: water, cost: 40, strike: 15, hp: 65, material: frost,
     abilities: [{do: rooted}, {do: seal, value: 50}]}
  - {id: acid_slime, element: water, cost: 50, strike: 35, hp: 45, material: acid, abilities: [{do: disarm}]}
  - {id: siren, element: water, cost: 60, strike: 35, hp: 45, material: brine, abilities: [{do: toll, value: 50}]}
  - {id: hydra, element: water, cost: 75, strike: 45, hp: 55, material: water, lands_required: 1,
     abilities: [{do: regenerate}]}
  - {id: kraken, element: water, cost: 100, strike: 60, hp: 45, material: brine, lands_required: 2,
     abilities: [{do: hp, value: 10, per: kin_land}]}

  - {id: mole, element: earth, cost: 30, strike: 25, hp: 35, material: sand, abilities: [{do: discount, value: 20}]}
  - {id: cactus, element: earth, cost: 45, strike: 25, hp: 55, material: seed, abilities: [{do: thorns, value: 50}]}
  - {id: gem_beetle, element: earth, cost: 70, strike: 30, hp: 45, material: salt, arrival: [{do: stones, value: 1}]}
  - {id: tortoise, element: earth, cost: 55, strike: 25, hp: 45, material: soda, abilities: [{do: armour, value: 20}]}
  - {id: treant, element: earth, cost: 60, strike: 35, hp: 50, material: seed, abilities: [{do: grow, value: 10}]}
  - {id: sand_titan, element: earth, cost: 100, strike: 70, hp: 70, material: sand, lands_required: 2,
     abilities: [{do: last}]}

  - {id: pixie, element: wind, cost: 20, strike: 20, hp: 30, material: soda, arrival: [{do: dice, value: 1}]}
  - {id: cloud_warden, element: wind, cost: 55, strike: 20, hp: 45, material: water,
     abilities: [{do: ambush, value: 20}]}
  - {id: storm_hawk, element: wind, cost: 55, strike: 25, hp: 40, material: spark,
     abilities: [{do: strike, value: 20, when: invading}]}
  - {id: harpy, element: wind, cost: 60, strike: 30, hp: 45, material: frost, abilities: [{do: plunder, value: 2}]}
  - {id: gale_weasel, element: wind, cost: 70, strike: 25, hp: 40, material: frost, abilities: [{do: twice}]}
  - {id: thunderbird, element: wind, cost: 100, strike: 40, hp: 50, material: spark, lands_required: 1,
     abilities: [{do: pierce}]}

  - {id: homunculus, element: neutral, cost: 10, strike: 20, hp: 30, material: acid}
  - {id: merchant, element: neutral, cost: 40, strike: 10, hp: 40, material: salt,
     abilities: [{do: income, value: 50}]}
  - {id: alchemist, element: neutral, cost: 45, strike: 30, hp: 30, material: acid,
     abilities: [{do: pour, value: 100}]}
  - {id: mimic, element: neutral, cost: 60, strike: 15, hp: 40, material: sodium,
     abilities: [{do: strike, value: 6, per: card_in_hand}]}
  - {id: gargoyle, element: neutral, cost: 55, strike: 30, hp: 60, material: sodium, abilities: [{do: ward}]}
  - {id: clockwork_knight, element: neutral, cost: 65, strike: 50, hp: 55, material: oil}

items:
  - {id: glass_dagger, cost: 15, abilities: [{do: strike, value: 20}]}
  - {id: war_hammer, cost: 40, abilities: [{do: strike, value: 50}, {do: last}]}
  - {id: quicksilver, cost: 40, abilities: [{do: strike, value: 10}, {do: first}]}
  - {id: twin_tongs, cost: 70, abilities: [{do: twice}]}
  - {id: auger, cost: 45, abilities: [{do: strike, value: 10}, {do: pierce}]}
  - {id: great_flask, cost: 25, abilities: [{do: pour, value: 150}]}
  - {id: lab_coat, cost: 20, abilities: [{do: hp, value: 20}]}
  - {id: crucible_plate, cost: 70, abilities: [{do: hp, value: 40}, {do: regenerate}]}
  - {id: mirror_shield, cost: 50, abilities: [{do: hp, value: 15}, {do: thorns, value: 100}]}
  - {id: stopper, cost: 15, abilities: [{do: hp, value: 15}, {do: seal, value: 50}]}
  - {id: lodestone, cost: 35, abilities: [{do: hp, value: 10}, {do: disarm}]}
  - {id: smoke_bomb, cost: 30, abilities: [{do: explode, value: 50}, {do: escape}]}

spells:
  - {id: harvest, cost: 20, effects: [{do: gain, value: 20, per: land}]}
  - {id: insight, cost: 30, effects: [{do: draw, value: 2}]}
  - {id: loaded_die, cost: 30, target: number, effects: [{do: set_die}]}
  - {id: tailwind, cost: 15, effects: [{do: dice, value: 1}]}
  - {id: quagmire, cost: 30, target: rival, effects: [{do: slow, value: 1}]}
  - {id: safe_passage, cost: 60, effects: [{do: free_toll}]}
  - {id: siphon, cost: 60, target: rival, effects: [{do: steal, value: 20}]}
  - {id: mind_fog, cost: 25, target: rival, effects: [{do: discard, value: 2}]}
  - {id: shatter, cost: 100, target: rival, effects: [{do: shatter, value: 50}]}
  - {id: prospect, cost: 120, target: own_land, effects: [{do: stones, value: 2}]}
  - {id: firebolt, cost: 70, target: rival_land, effects: [{do: damage, value: 30}]}
  - {id: hailstorm, cost: 100, effects: [{do: storm, value: 20}]}
  - {id: banish, cost: 100, target: rival_land, max_level: 1, effects: [{do: banish}]}
  - {id: fortify, cost: 20, target: own_land, effects: [{do: fortify, value: 20}]}
  - {id: attune, cost: 70, target: own_land, effects: [{do: attune}]}
  - {id: blight, cost: 120, target: rival_land, max_level: 3, effects: [{do: neutralise}]}
  - {id: upheaval, cost: 120, target: own_land, max_level: 2, effects: [{do: raise, value: 1}]}
  - {id: erode, cost: 180, target: rival_land, effects: [{do: lower, value: 1}]}
