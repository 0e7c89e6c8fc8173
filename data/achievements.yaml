# Each is earned when its measure reaches `need`. The measures are in career/feats.py, the text is in
# locale/en/career.po, and the icon is assets/icons/achievement/ID.svg.
version: 1
achievements:
  - {id: it_works, measure: reactions_found, need: 1}
  - {id: field_notes, measure: reactions_found, need: 50}
  - {id: standard_work, measure: reactions_found, need: 85}
  - {id: full_spectrum, measure: families_found, need: 12}
  - {id: stockroom, measure: materials_found, need: 32}
  - {id: collector, measure: catalysts_found, need: 100}

  - {id: knock_on, measure: chain, need: 3}
  - {id: runaway, measure: chain, need: 5}
  - {id: contraption, measure: chain, need: 7}
  - {id: kitchen_sink, measure: families, need: 8}
  - {id: anticlimax, measure: duds, need: 2}
  - {id: steady_hand, measure: pours, need: 500}

  - {id: promising, measure: pour_score, need: 2500}
  - {id: publishable, measure: pour_score, need: 25000}
  - {id: off_the_scale, measure: pour_score, need: 250000}
  - {id: force_multiplier, measure: xmults, need: 1}
  - {id: compound_growth, measure: xmults, need: 3}
  - {id: overkill, measure: targets_scored, need: 5}

  - {id: peer_review, measure: bosses, need: 1}
  - {id: one_drop, measure: boss_in_one_pour, need: 1}
  - {id: last_drop, measure: saved_by_last_pour, need: 1}
  - {id: research_grant, measure: money, need: 50}
  - {id: distilled, measure: removals, need: 5}
  - {id: magnum_opus, measure: legendaries, need: 1}

  - {id: halfway, measure: ante, need: 5}
  - {id: laureate, measure: wins, need: 1}
  - {id: polymath, measure: decks_won, need: 4}
  - {id: heavy_metal, measure: stake_won, need: 4}
  - {id: noble_metal, measure: stake_won, need: 8}
  - {id: perpetual_motion, measure: ante, need: 11}
