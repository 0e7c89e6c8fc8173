# Grow: cheap levels, income and stones.
version: 1
cards:
  mole: 3
  cactus: 2
  gem_beetle: 2
  tortoise: 2
  treant: 2
  sand_titan: 2
  merchant: 1
  homunculus: 1
  mirror_shield: 2
  lab_coat: 1
  war_hammer: 1
  glass_dagger: 2
  harvest: 1
  prospect: 1
  upheaval: 2
  attune: 2
  shatter: 2
  safe_passage: 1
