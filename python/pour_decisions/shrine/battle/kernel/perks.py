"""The numbers that skills add to. Every one is 0 without a skill.

A name that ends in `_tiles` is a distance and one in `_seconds` a time; the kernel holds them as positions and ticks.
"""

PERKS = (
    *("drum_tiles", "drum_percent"),
    *("prayer_tiles", "prayer_health"),
    *("binding_tiles", "binding_percent"),
    *("curse_tiles", "curse_seconds", "curse_percent"),
    "rewind_seconds",
    "escort_percent",
    "sweep_tiles",
    "drain_health",
    *("shove_tiles", "shove_seconds"),
    "riposte_damage",
    *("frenzy_percent", "frenzy_stacks", "frenzy_seconds"),
    *("health_percent", "wand_percent"),
    *("ring_tiles", "ring_damage", "ring_seconds"),
    *("chain_leaps", "chain_tiles", "chain_percent"),
    *("foxfire_count", "foxfire_tiles", "foxfire_damage"),
    *("pyre_tiles", "pyre_damage"),
    *("shatter_damage", "shatter_seconds"),
    *("vial_charges", "vial_tiles"),
    "pierce_count",
    "slayer_percent",
    "execute_percent",
    *("aim_seconds", "aim_percent"),
    "kindle_every",
    *("range_tiles", "charm_percent"),
    "spike_damage",
    *("mend_tiles", "mend_health"),
    *("collapse_tiles", "collapse_damage"),
    *("sentry_tiles", "sentry_damage", "sentry_seconds"),
    # The build phase reads these.
    "building_discount_percent",
    "earthwork_discount_percent",
    "traps",
)
