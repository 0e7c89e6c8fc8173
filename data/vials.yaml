# The materials that come in vials. A pack's price buys whichever is chosen.
version: 1
vials:
  - {id: water, amount: 180, ante: 1, role: enabler, archetype: tide, rarity: common,
     pick_when: "You want to soak, grow, dissolve or fill a cup until it spills."}
  - {id: fire, amount: 120, ante: 1, role: enabler, archetype: fire, rarity: common,
     pick_when: "There is fuel, ice or powder to set off."}
  - {id: sand, amount: 240, ante: 1, role: bridge, archetype: earth, rarity: common,
     pick_when: "There is water to soak, or lava to bake it."}
  - {id: oil, amount: 160, ante: 1, role: bridge, archetype: fire, rarity: common,
     pick_when: "You can lay fuel now and light it next."}
  - {id: acid, amount: 80, ante: 1, role: enabler, archetype: acid, rarity: uncommon,
     pick_when: "You want to open stone, wood or metal cups."}
  - {id: lava, amount: 40, ante: 1, role: enabler, archetype: earth, rarity: uncommon,
     pick_when: "You want heat that sinks through liquids."}
  - {id: gunpowder, amount: 120, ante: 1, role: payoff, archetype: blast, rarity: common,
     pick_when: "You hold something hot to follow it."}
  - {id: frost, amount: 150, ante: 2, role: enabler, archetype: frost, rarity: common,
     pick_when: "There are liquids to freeze, or stone to crack."}
  - {id: salt, amount: 180, ante: 2, role: bridge, archetype: acid, rarity: common,
     pick_when: "You want brine, for ice, metal or sparks."}
  - {id: spark, amount: 100, ante: 3, role: enabler, archetype: storm, rarity: uncommon,
     pick_when: "There is metal, water or a fuse to jolt."}
  - {id: seed, amount: 200, ante: 3, role: enabler, archetype: garden, rarity: common,
     pick_when: "You hold water, and fire for afterwards."}
  - {id: brine, amount: 160, ante: 4, role: bridge, archetype: storm, rarity: uncommon,
     pick_when: "You want water that also melts ice and rusts metal."}
  - {id: coal, amount: 180, ante: 4, role: payoff, archetype: fire, rarity: common,
     pick_when: "You want a slow fire that lasts."}
  - {id: soda, amount: 160, ante: 5, role: payoff, archetype: acid, rarity: common,
     pick_when: "The beaker holds acid or water."}
  - {id: sodium, amount: 24, ante: 5, role: payoff, archetype: blast, rarity: rare,
     pick_when: "You want blasts from plain water."}
  - {id: snow, amount: 220, ante: 6, role: bridge, archetype: frost, rarity: common,
     pick_when: "The beaker is hot, or you want to melt something."}
  - {id: steam, amount: 240, ante: 7, role: bridge, archetype: tide, rarity: uncommon,
     pick_when: "You want to melt and soak from below."}
  - {id: ember, amount: 90, ante: 8, role: enabler, archetype: fire, rarity: rare,
     pick_when: "You want a flame that stays where it lands."}
