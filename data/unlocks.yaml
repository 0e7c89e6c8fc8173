# What a new profile cannot use yet, in the order of teaching. Whatever is not named here is the starting pool.
# An archetype stands for its catalysts. Names and text are in locale/en/lab.po.
version: 1
unlocks:
  - {id: blast, archetypes: [blast], vials: [sodium], decks: [sapper]}
  - {id: flask, beakers: [flask]}
  - {id: frost, archetypes: [frost], vials: [snow], decks: [glacier]}
  - {id: funnel, beakers: [funnel]}
  - {id: acid, archetypes: [acid], vials: [soda, salt], decks: [etcher]}
  - {id: tank, beakers: [tank]}
  - {id: garden, archetypes: [garden], vials: [seed], decks: [gardener]}
  - {id: terraces, beakers: [terraces]}
  - {id: storm, archetypes: [storm], vials: [spark, brine], decks: [galvanist]}
  - {id: twin_tubes, beakers: [twin_tubes]}
  - {id: earth, archetypes: [earth], decks: [geologist], beakers: [mortar]}
  - {id: hourglass, beakers: [hourglass]}
