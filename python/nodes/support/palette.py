"""The colours that scripts apply at run time. Those fixed in a layout are in the Theme."""

TEXT = "#eef2f8"
DIM = "#93a3c0"
EDGE = "#3a4d75"
CHIPS = "#4db4ff"
MULT = "#ff5f6d"
MONEY = "#e0b060"
GOOD = "#5fd9a5"
RARITY = {"common": "#7f9cc9", "uncommon": "#5fd9a5", "rare": "#c792ff", "legendary": "#ffb347"}
UNLIT = "#56668a"
ARCHETYPES = {
    "fire": "#ff9440",
    "blast": "#ffe14d",
    "tide": "#5aa9ff",
    "frost": "#8fe8ff",
    "acid": "#b4f04a",
    "storm": "#c792ff",
    "garden": "#4fd98a",
    "earth": "#e0a075",
    "chain": "#ff8fb0",
    "bench": "#d5deee",
}
