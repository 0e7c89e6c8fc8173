"""The fields of a `Battle`'s arrays that a screen or a bot may read. The kernel keeps further ones of its own.

Positions are in 1/256 tile. `was_x`, `was_y` is the position one tick earlier, for drawing between ticks.
`face_x`, `face_y` is a direction about 256 long. `hurt_at` and `struck_at` are the ticks of the last wound taken
and the last blow dealt. `status` holds `Status` bits.

enemies    id (stable), kind (index into content.enemies), x, y, was_x, was_y, face_x, face_y, health, max_health,
           status, hurt_at, struck_at. Only the living.
friends    role, troop (index into content.troops; -1 for the maiden), squad (or -1), x, y, was_x, was_y, face_x,
           face_y, health (0 while fallen), max_health, status, hurt_at, struck_at, returns_at (a tick, or 0).
           The maiden is first, then the escorts, then each squad's eight.
buildings  kind, x, y (tiles), size, health (0 once fallen or spent), max_health, hurt_at. In the plan's order.
squads     troop, x, y (the tile of its post), building (index, or -1), auto, fall_back_percent, alive.
flights    vials in the air: material, from_x, from_y, x, y, thrown_at, lands_at.
events     kind (EventKind), tick, x, y, to_x, to_y, what, amount.
"""
