# A skill adds to the perks that shrine/battle/kernel/perks.py names. Her damage grows with her level.
version: 1
skills:
  - {id: war_drum, school: support, perks: {drum_tiles: 6, drum_percent: 35}}
  - {id: healing_prayer, school: support, perks: {prayer_tiles: 6, prayer_health: 5}}
  - {id: binding_rope, school: support, perks: {binding_tiles: 4.5, binding_percent: 40}}
  - {id: curse, school: support, perks: {curse_tiles: 1.5, curse_seconds: 5, curse_percent: 40}}
  - {id: second_winding, school: support, perks: {rewind_seconds: 15}}
  - {id: honour_guard, school: support, perks: {escort_percent: 35}}

  - {id: sweeping_wand, school: melee, perks: {sweep_tiles: 1.8}}
  - {id: life_drain, school: melee, perks: {drain_health: 4}}
  - {id: thunderclap, school: melee, perks: {shove_tiles: 0.9, shove_seconds: 1}}
  - {id: riposte, school: melee, perks: {riposte_damage: 16}}
  - {id: battle_dance, school: melee, perks: {frenzy_percent: 10, frenzy_stacks: 10, frenzy_seconds: 4}}
  - {id: iron_robe, school: melee, perks: {health_percent: 70, wand_percent: 40}}

  - {id: purifying_ring, school: area, perks: {ring_tiles: 4, ring_damage: 16, ring_seconds: 5}}
  - {id: chain_lightning, school: area, perks: {chain_leaps: 3, chain_tiles: 2.5, chain_percent: 60}}
  - {id: foxfire, school: area, perks: {foxfire_count: 3, foxfire_tiles: 2.5, foxfire_damage: 6}}
  - {id: funeral_pyre, school: area, perks: {pyre_tiles: 1.2, pyre_damage: 10}}
  - {id: shattering_glass, school: area, perks: {shatter_damage: 15, shatter_seconds: 2}}
  - {id: deep_satchel, school: area, perks: {vial_charges: 1, vial_tiles: 0.7}}

  - {id: piercing_charm, school: sniper, perks: {pierce_count: 4}}
  - {id: giant_slayer, school: sniper, perks: {slayer_percent: 150}}
  - {id: banishment, school: sniper, perks: {execute_percent: 30}}
  - {id: steady_aim, school: sniper, perks: {aim_seconds: 1.5, aim_percent: 100}}
  - {id: burning_charm, school: sniper, perks: {kindle_every: 4}}
  - {id: far_sight, school: sniper, perks: {range_tiles: 3.5, charm_percent: 30}}

  - {id: thrift, school: builder, perks: {building_discount_percent: 25}}
  - {id: earth_mover, school: builder, perks: {earthwork_discount_percent: 50}}
  - {id: powder_traps, school: builder, perks: {traps: 1}}
  - {id: spiked_walls, school: builder, perks: {spike_damage: 5}}
  - {id: masons_touch, school: builder, perks: {mend_tiles: 5, mend_health: 8}}
  - {id: falling_stones, school: builder, perks: {collapse_tiles: 2.5, collapse_damage: 70}}
  - {id: clockwork_sentries, school: builder, perks: {sentry_tiles: 7, sentry_damage: 12, sentry_seconds: 0.8}}
