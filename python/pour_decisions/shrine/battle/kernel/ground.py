"""The materials on the ground: they flow by height, decay, and react by the Lab's table."""

from pour_decisions.sand.kernel.compiling import wide
from pour_decisions.shrine.battle.kernel.compiling import copy_row, inlined, routine
from pour_decisions.shrine.battle.kernel.harm import GROUNDED, PLAIN, hurt_around, hurt_buildings_around, stagger
from pour_decisions.shrine.battle.kernel.layout import ENEMIES, MATERIAL_SLOTS, World
from pour_decisions.shrine.battle.kernel.space import centre, heading, roll, tell, tile_at
from pour_decisions.shrine.battle.kernel.units import SIZE, STEP_DEPTH, TILES, EventKind

_FULL = 255
_LONGEST_LIFE = 30_000


@inlined
def pace_on(world: World, tile: int) -> int:
    """The percentage of its speed that a walker keeps. A shallow liquid has only part of its effect."""
    stuff = world.stuff[world.materials[tile]]
    pace: int = stuff.speed_percent
    if stuff.liquid and not stuff.lifetime and world.depths[tile] < world.rules.deep:
        pace = 100 - (100 - pace) * world.depths[tile] // world.rules.deep
    return pace


@inlined
def beside(world: World, tile: int, side: int) -> int:
    """The tile across one of four edges, or -1 for a building or the end of the field."""
    dx, dy = heading(2 * side)
    x, y = (tile & SIZE - 1) + dx, (tile >> 6) + dy
    return -1 if (x | y) & -SIZE or world.blocks[y * SIZE + x] & ENEMIES else y * SIZE + x


@routine
def _become(world: World, tile: int, material: int, depth: int, fuelled: bool) -> None:
    """What decays lasts longer for the depth of plain matter that it was made from."""
    old = world.materials[tile]
    if old != material:
        life = world.stuff[material].lifetime
        if life and fuelled and old and world.stuff[material].element and not world.stuff[old].element:
            life += world.depths[tile] * world.rules.fuel_percent // 100
        world.materials[tile], world.lives[tile] = material, min(life, _LONGEST_LIFE)
        world.changed_at[tile] = world.state.tick
    world.depths[tile] = min(max(depth, 1), _FULL) if material else 0


@routine
def _set_off(world: World, tile: int, pair: int) -> None:
    """Counts a reaction, and lets out its blast or what it emits."""
    reaction, rules = world.reactions[pair], world.rules
    x, y = centre(tile)
    world.reacted[reaction.index] += 1
    tell(world, EventKind.REACTION, x, y, 0, 0, reaction.index, 0)
    if reaction.emits:
        for side in range(4):
            other = beside(world, tile, side)
            if other >= 0 and not world.materials[other]:
                _become(world, other, reaction.emits, rules.film, False)
                break
    radius = reaction.blast
    if radius:
        tell(world, EventKind.BLAST, x, y, 0, 0, 0, radius)
        hurt_around(world, x, y, radius, rules.blast_damage, GROUNDED)
        first, last = tile_at(x - radius, y - radius), tile_at(x + radius, y + radius)
        for other in range(first, last + 1):
            other_x, other_y = centre(other)
            dx, dy = other_x - x, other_y - y
            if dx * dx + dy * dy <= radius * radius and not world.blocks[other] & ENEMIES:
                left = world.stuff[world.materials[other]].blasts_to
                _become(world, other, left, world.depths[other], False)
        hurt_buildings_around(world, x, y, radius, rules.blast_damage * rules.blast_siege_percent // 100)


@routine
def pour(world: World, tile: int, material: int, depth: int) -> None:
    """What lands on a material reacts with it at once if it can, and covers it if it cannot."""
    if world.blocks[tile] & ENEMIES:
        return
    old = world.materials[tile]
    pair = old * MATERIAL_SLOTS + material
    reaction = world.reactions[pair]
    if reaction.index >= 0:
        # One tile holds one product: that of what lay there, unless it vanished or stayed as it was.
        product = reaction.first_becomes
        if not product or (product == old and reaction.second_becomes):
            product = reaction.second_becomes
        _become(world, tile, product, max(depth, world.depths[tile]), not reaction.blast)
        _set_off(world, tile, pair)
    else:
        _become(world, tile, material, depth + (world.depths[tile] if old == material else 0), False)


@routine
def land_vials(world: World) -> None:
    """Vials land in the order thrown, since all fly equally long."""
    state, perks = world.state, world.perks
    while state.flight_count and world.flights[0].lands_at <= state.tick:
        vial = world.flights[0]
        x, y, radius = vial.x, vial.y, vial.radius
        tell(world, EventKind.SPLASH, x, y, 0, 0, vial.material, radius)
        for tile in range(tile_at(x - radius, y - radius), tile_at(x + radius, y + radius) + 1):
            tile_x, tile_y = centre(tile)
            if (tile_x - x) * (tile_x - x) + (tile_y - y) * (tile_y - y) <= radius * radius:
                pour(world, tile, vial.material, vial.depth)
        if perks.shatter_damage:
            damage = perks.shatter_damage * world.friends[0].power // 100
            for place in range(hurt_around(world, x, y, radius, damage, PLAIN)):
                stagger(world, world.enemies[world.found[place]], x, y, 0, perks.shatter_seconds)
        state.flight_count -= 1
        for index in range(state.flight_count):
            copy_row(world.flights[index], world.flights[index + 1])


@inlined
def _flood(world: World, tile: int, other: int) -> bool:
    """A spring's water takes one more tile that is no higher than the spring."""
    fed, material = world.fed[tile], world.materials[other]
    if world.heights[other] >= fed or (material and (material != world.rules.spring or world.fed[other] >= fed)):
        return False
    world.fed[other] = fed
    _become(world, other, world.rules.spring, max(world.rules.film, world.depths[other]), False)
    world.changed_at[other] = world.state.tick
    return True


@inlined
def _flow(world: World, tile: int, other: int) -> bool:
    """A liquid runs to a lower surface, leaving a film. It spreads over a denser liquid as over bare ground."""
    material, there, film = world.materials[tile], world.materials[other], world.rules.film
    joins = there == material
    if there and not joins:
        under = world.stuff[there]
        if not under.liquid or under.density < world.stuff[material].density:
            return False
    held = wide(world.depths[other]) if joins else 0
    depth = wide(world.depths[tile])
    drop = (wide(world.heights[tile]) - wide(world.heights[other])) * STEP_DEPTH + depth - held
    moved = min((drop + 1) // 3, depth - film, _FULL - held)
    if moved < (1 if joins else (film + 1) // 2):
        return False
    world.depths[tile] = depth - moved
    _become(world, other, material, held + moved, False)
    return True


@routine
def step_ground(world: World) -> bool:
    """Whether anything changed or still may. A tile that has just changed waits for the next step."""
    rules, tick = world.rules, world.state.tick
    busy = False
    backwards = TILES - 1 if tick & 2 else 0  # alternating, so that nothing drifts one way
    for place in range(TILES):
        tile = place ^ backwards
        material = world.materials[tile]
        if not material:
            if world.springs[tile] and not world.blocks[tile] & ENEMIES:
                _become(world, tile, rules.spring, rules.spring_depth, False)
                busy = True
            continue
        stuff = world.stuff[material]
        if world.changed_at[tile] == tick:
            continue
        if stuff.lifetime:
            busy = True
            world.lives[tile] -= 1
            if world.lives[tile] <= 0:
                _become(world, tile, stuff.decays_to, world.depths[tile], False)
                continue
        if not (stuff.liquid or stuff.reactive):
            continue
        fed = material == rules.spring and world.fed[tile] > 0
        if fed:
            above = wide(world.fed[tile]) - 1 - wide(world.heights[tile])
            world.depths[tile] = min(_FULL, above * STEP_DEPTH + rules.spring_depth)
        for turn in range(4):
            other = beside(world, tile, (turn + (tick >> 2)) & 3)
            if other < 0:
                continue
            pair = material * MATERIAL_SLOTS + world.materials[other]
            reaction = world.reactions[pair]
            if reaction.index >= 0:
                busy = True
                if world.changed_at[other] != tick and roll(tile * 4 + turn, tick) < reaction.chance:
                    _become(world, tile, reaction.first_becomes, world.depths[tile], not reaction.blast)
                    _become(world, other, reaction.second_becomes, world.depths[other], not reaction.blast)
                    _set_off(world, other, pair)
                    break
            elif fed:
                busy |= _flood(world, tile, other)
            elif stuff.liquid:
                busy |= _flow(world, tile, other)
    return busy
