# Hold: walls, armour and high tolls that rivals are steered into.
version: 1
cards:
  tide_sprite: 3
  ice_wall: 2
  acid_slime: 2
  siren: 3
  hydra: 2
  kraken: 2
  gargoyle: 1
  lab_coat: 1
  crucible_plate: 2
  lodestone: 1
  glass_dagger: 1
  quagmire: 2
  fortify: 1
  attune: 2
  shatter: 2
  erode: 1
  upheaval: 1
  harvest: 1
