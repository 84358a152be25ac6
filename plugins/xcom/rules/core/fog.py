"""Fog of war: who sees whom, and what the squad remembers."""

from itertools import chain

from bot.api import Line, checkpoint, numbered, say
from plugins.xcom.map.places import is_searched_from, places_on
from plugins.xcom.map.sight import as_bits, ground_in_view
from plugins.xcom.map.squares import SIDES, Square, between, distance, middle, square_name
from plugins.xcom.map.terrain import Grid, Tile, with_tile
from plugins.xcom.state.fighters import Fighter, Sighting
from plugins.xcom.state.game import UNIT_LIMIT, Ghost, Turn, is_aliens, round_of

EARSHOT = 12
"""How far aliens hear a shot, or a friend's call."""

Pairs = list[tuple[Fighter, Fighter]]
"""Each is an operative and an alien who have just made contact."""


def sighting_of(enemy: Fighter, block: int) -> Sighting:
    if enemy.spotted == block:
        return Sighting.SPOTTED
    signs = (sign for sign in (enemy.spotted, enemy.suspected) if sign is not None)
    lately = any(round_of(sign) >= round_of(block) - 1 for sign in signs)
    return Sighting.EXPECTED if lately else Sighting.SUDDEN


def reveal_presence(turn: Turn, unit: Fighter) -> None:
    """A grenade or a hail of fire tells the other side that someone is there."""
    unit.suspected = turn.game.fight.block
    if not unit.seen:
        turn.title(say("alien-activity"), rank="spare")


def make_noise(turn: Turn, unit: Fighter) -> None:
    """The aliens who hear an operative's shot learn where it came from."""
    if not unit.alien:
        near = (a.id for a in turn.game.side(alien=True) if distance(a.square, unit.square) <= EARSHOT)
        turn.game.fight.memory.hear(unit.id, middle(unit.square), near)


def note_searched_places(turn: Turn) -> None:
    mission, eyes = turn.game.fight, [unit.square for unit in turn.game.side(alien=False) if unit.able]
    known = mission.known_grid
    for place in sorted(set(places_on(known, mission.landing[0])).difference(mission.searched)):
        checkpoint()
        if any(is_searched_from(known, eye, place) for eye in eyes):
            mission.searched.append(place)


def unspot_for_fallen(turn: Turn, fallen: Fighter) -> None:
    """When a unit falls, enemies that only it had spotted go from "spotted" to "suspected"."""
    block = turn.game.fight.block
    if fallen.alien != is_aliens(block):
        # Their side takes no ordinary shot before the next block, when all spotting starts afresh.
        return
    friends = [unit for unit in turn.game.side(alien=fallen.alien) if unit.able]
    for enemy in turn.game.side(alien=not fallen.alien):
        if fallen.has_seen(enemy) and not any(friend.has_seen(enemy) for friend in friends):
            enemy.spotted, enemy.suspected = None, block


def update_sight(turn: Turn, moved: Fighter | None = None, *, contact: bool = False) -> Pairs:
    """Bring sight up to date, for one unit or for all, and give the pairs who have just made contact.

    Without `contact`, those who come into view count as having been in view all along.
    """
    mission = turn.game.fight
    sees = mission.grid.sees
    squad, aliens = turn.game.side(alien=False), [u for u in turn.game.side(alien=True) if u.able]
    if moved and not moved.alien and (mission.grid.opaque or mission.walls):
        # That nobody is round a corner is a secret too, so a player cannot look and then undo.
        turn.seal()
    pairs = []
    for operative in [moved] if moved and not moved.alien else squad:
        checkpoint()
        tried, kept = aliens, set()
        if moved and moved.alien:
            tried, kept = [moved] * moved.able, set(operative.sees) - {moved.id}
        in_view = [alien for alien in tried if sees(operative.square, alien.square)] if operative.able else []
        for alien in in_view:
            if alien.id in operative.saw or (contact and alien.id in operative.sees):
                continue
            if contact:
                operative.met.setdefault(alien.id, sighting_of(alien, mission.block))
                alien.met.setdefault(operative.id, sighting_of(operative, mission.block))
                pairs.append((operative, alien))
            elif alien.id not in operative.met:
                operative.saw.append(alien.id)
        # Always in the same order, so that the journal records only what has changed.
        kept.update(alien.id for alien in in_view)
        operative.sees = [alien.id for alien in aliens if alien.id in kept]
        if operative.sees:
            operative.spotted = mission.block
            mission.memory.see(operative.id, middle(operative.square), operative.sees)
    _update_squad_knowledge(turn, squad, aliens, moved)
    _explore(turn, squad, aliens, moved)
    for door in list(mission.unnoticed_by_aliens):
        checkpoint()
        if any(_alien_notices(mission.grid, alien, door, squad) for alien in aliens):
            del mission.unnoticed_by_aliens[door]
    return pairs


def _explore(turn: Turn, squad: list[Fighter], aliens: list[Fighter], moved: Fighter | None) -> None:
    """With an alien, the squad sees the line to it and the cover that it has, so the odds shown are true."""
    mission = turn.game.fight
    grid, explored = mission.grid, mission.explored_squares
    if explored is None:
        return
    looking = [moved] * (not moved.alien) if moved else squad
    found = ground_in_view(
        grid, tuple(unit.square for unit in looking if unit.able and unit.square), explored
    )
    for alien in aliens:
        if alien.seen and (moved is alien or looking):
            cover = (alien.square + side for side in SIDES if not grid.is_walled(alien.square, side))
            lines = (between(unit.square, alien.square) for unit in squad if unit.faces(alien))
            found |= as_bits(chain([alien.square], filter(grid.cover_at, cover), *lines))
    if found != explored:
        mission.explored = f"{found:x}"
        turn.seal()


def _alien_notices(grid: Grid, alien: Fighter, door: Square, squad: list[Fighter]) -> bool:
    lines = (grid.doors_between(alien.square, unit.square) for unit in squad if alien.faces(unit))
    return grid.sees_door(alien.square, door) or any(door in line for line in lines)


def _update_squad_knowledge(
    turn: Turn, squad: list[Fighter], aliens: list[Fighter], moved: Fighter | None
) -> None:
    mission = turn.game.fight
    in_view = {id for operative in squad for id in operative.sees}
    for alien in aliens:
        if alien.revealed or alien.id in in_view:
            if not alien.seen:
                _reveal(turn, alien, heads=alien is moved)
            alien.seen_at, alien.spotted = alien.square, mission.block
        elif alien.seen:
            alien.seen = False
            mission.ghosts[alien.id] = Ghost(
                name=alien.name, mark=alien.mark, square=alien.seen_at, block=mission.block
            )
            if len(mission.ghosts) > UNIT_LIMIT:
                del mission.ghosts[next(iter(mission.ghosts))]
    if mission.unnoticed and (moved is None or moved.seen):
        _notice_doors(turn, [moved] if moved and not moved.alien else squad)


def _reveal(turn: Turn, alien: Fighter, *, heads: bool) -> None:
    """What an unseen alien did was for the GM alone, so its coming into view `heads` the public card."""
    mission = turn.game.fight
    if not alien.mark:
        mission.sighted += 1
        alien.mark, alien.name = str(mission.sighted), numbered(alien.name, mission.sighted)
    alien.seen = True
    mission.ghosts.pop(alien.id, None)
    turn.seal()
    if heads:
        turn.title(say("comes-into-view", name=alien.name, square=square_name(alien.square)))
        return
    # An operative on the move can lose sight of an alien and find it again where it was.
    sighting = Line(say("sighted", name=alien.name, square=square_name(alien.square)))
    if not any(event.block == sighting for event in turn.events):
        turn.show(sighting)


def _notice_doors(turn: Turn, operatives: list[Fighter]) -> None:
    """A door is noticed when it is in sight, or when it decides whether a known alien is."""
    mission, eyes = turn.game.fight, [unit.square for unit in operatives if unit.able]
    real, known = mission.grid, mission.as_remembered(mission.unnoticed)
    aliens = [unit.square for unit in turn.game.side(alien=True) if unit.seen and unit.able]
    pairs = ((eye, at) for eye in eyes for at in aliens if real.sees(eye, at) != known.sees(eye, at))
    lines = [real.doors_between(*pair) for pair in pairs]
    for door in list(mission.unnoticed):
        checkpoint()
        if any(real.sees_door(eye, door) for eye in eyes) or any(door in line for line in lines):
            del mission.unnoticed[door]


def toggle_door(turn: Turn, unit: Fighter, door: Square) -> Pairs:
    mission = turn.game.fight
    before = mission.grid.tiles[door]
    after = Tile.OPEN_DOOR if before == Tile.DOOR else Tile.DOOR
    mission.rows = with_tile(mission.rows, door, after)
    turn.seal()
    if mission.unnoticed_by_aliens.pop(door, before) != after and not unit.alien:
        mission.unnoticed_by_aliens[door] = before
    remembered = mission.unnoticed.pop(door, before)
    squad = [operative for operative in turn.game.side(alien=False) if operative.able]
    noticed = unit.seen or any(mission.grid.sees_door(operative.square, door) for operative in squad)
    if noticed and not unit.seen:
        turn.title(say("alien-activity"), rank="spare")
    if not noticed and remembered != after:
        mission.unnoticed[door] = remembered
    key = "door-opens" if after is Tile.OPEN_DOOR else "door-shuts"
    turn.tell(say(key, square=square_name(door)), "all" if noticed else "gm")
    return update_sight(turn, contact=True)
