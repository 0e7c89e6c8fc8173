# Invade: hard hitters, weapons and burning spells.
version: 1
cards:
  powder_imp: 3
  ember_fox: 2
  salamander: 2
  phoenix: 2
  lava_golem: 2
  furnace_drake: 2
  alchemist: 1
  clockwork_knight: 1
  glass_dagger: 2
  war_hammer: 1
  twin_tongs: 1
  great_flask: 1
  smoke_bomb: 1
  lab_coat: 1
  firebolt: 2
  hailstorm: 1
  attune: 2
  shatter: 2
  insight: 1
