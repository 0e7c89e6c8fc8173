# Race: quick laps, chosen rolls and other players' magic.
version: 1
cards:
  pixie: 2
  cloud_warden: 3
  storm_hawk: 2
  harpy: 2
  gale_weasel: 2
  thunderbird: 2
  mimic: 2
  quicksilver: 1
  auger: 1
  lab_coat: 1
  glass_dagger: 1
  tailwind: 1
  loaded_die: 2
  siphon: 1
  harvest: 1
  banish: 1
  blight: 1
  attune: 2
  shatter: 2
