"""The table as a drawing. Shape tells the sides apart as well as colour: X-COM is round."""

import math
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from bot.api import (
    PROPS,
    ROUGH_GROUND,
    WALLS,
    Backdrop,
    Caption,
    Disc,
    Drawing,
    Ground,
    Look,
    Point,
    Polygon,
    Shape,
    Solid,
    Stroke,
    Token,
    door_line,
    floors,
    goal_marks,
    look_at,
    mark_for,
    place_names,
    rulers,
    wall_lines,
    window_on,
)
from plugins.psyphase.content.profiles import Side, Stat
from plugins.psyphase.map.pieces import Piece, Surface, footprint_of
from plugins.psyphase.map.shapes import towards
from plugins.psyphase.state.model import Condition, Model
from plugins.psyphase.state.view import FAR, NEAR, OBJECTIVE_REACH, SAFE_ZONE, View

_GRID = 6
_WINDOW = 48
"""As many inches as can be read along one side on a phone."""
_THIN = 0.3
"""A wall that is thinner would not show, and is drawn as a line."""
_LINES, _INK, _PAPER, _GOLD = "#10141c48", "#14171b", "#ffffff", "#ffd24a"
_SIDES = {Side.XCOM: "#1559c7", Side.ALIENS: "#c4162a"}
_REACH = {Side.XCOM: "#bfe2ff", Side.ALIENS: "#ffb3cf"}
_SIGNS = {Condition.GROUNDED: "▼", Condition.FALLING_BACK: "!"}
_ZONE, _FIRE = "#5fd6a8", "#f07a2a"


def token_marks(view: View) -> dict[str, str]:
    """An operative has letters from their name, and any other model the number in its name."""
    marks: dict[str, str] = {}
    terrain = [piece.letter for piece in view.pieces]
    for model in view.models.values():
        if model.operative:
            marks[model.id] = mark_for(model.name, [*terrain, *marks.values()])
    numbers = {m.id: str(m.number or "") for m in view.models.values() if not m.operative}
    return {id: mark for id, mark in (marks | numbers).items() if view.models[id].deployed}


def picture(view: View) -> Drawing:
    width, depth = view.size
    text = min(max(width, depth), _WINDOW) / 32
    margin = text * 1.5
    marks: list[Shape] = [*goal_marks(view.goals, OBJECTIVE_REACH, text * 1.2)]
    marks += place_names(view.scenery, text * 0.85)
    deployed = [model for model in view.models.values() if model.deployed]
    for model in deployed:
        marks += _reach(view, model, text) if model.standing and model.is_psyker else ()
    for model in deployed:
        marks += _trail(model, text)
    labels = token_marks(view)
    for model in sorted(deployed, key=lambda model: model.standing):
        marks += _token(model, labels[model.id], text) if model.standing else _fallen(model, text)
    for gear in view.gear:
        marks.append(
            Caption((gear.at[0] + text * 0.6, gear.at[1] + text * 0.6), "★", _GOLD, text * 1.1, _INK)
        )
    standing = sorted(view.standing, key=lambda model: (model.side is not view.side, not model.came_from))
    places = [model.at for model in standing] or [(width / 2, depth / 2)]
    return Drawing(
        width,
        depth,
        tuple(_background(view, text, margin)),
        tuple(marks),
        margin,
        window=window_on(view.size, _WINDOW, places[0], places),
        picture=view.picture,
        backdrops=(Backdrop((0, 0, width, depth)),) * bool(view.picture),
    )


def _background(view: View, text: float, margin: float) -> Iterator[Shape]:
    width, depth = view.size
    across, down = ({float(at): str(at) for at in range(0, int(side) + 1, _GRID)} for side in view.size)
    if not view.picture:
        yield from floors(view.scenery, view.size)
        rough = (piece for piece in view.pieces if piece.surface is Surface.DIFFICULT and not piece.height)
        for piece in rough:
            yield Ground(_corners(piece), look_at(view.scenery, piece.centre, ROUGH_GROUND, Look.SCRUB))
    yield from (Stroke(((x, 0), (x, depth)), _LINES, text / 14) for x in across)
    yield from (Stroke(((0, y), (width, y)), _LINES, text / 14) for y in down)
    yield from rulers(width, depth, margin, across, down)
    table = shapely.box(0, 0, width, depth)
    if view.transport:
        zone = footprint_of(view.transport).polygon.buffer(SAFE_ZONE)
        yield Polygon(_points(zone.intersection(table)), f"{_ZONE}1c")
        yield from _on_table(view, zone, _ZONE, text / 12, 0)
    yield from _pieces(view, text)


def _pieces(view: View, text: float) -> Iterator[Shape]:
    doors = {letter for piece in view.pieces for letter in piece.opens}
    solids, thin, over = list[Shape](), list[tuple[Point, ...]](), list[Shape]()
    for piece in sorted(view.pieces, key=lambda piece: piece.height):
        corners, is_door = _corners(piece), piece.letter in doors
        outline = footprint_of(piece).polygon
        if piece.open or (is_door and view.picture):
            over += door_line((*corners, corners[0]), text / 4, is_open=piece.open)
        elif piece.surface is Surface.WALL and 2 * outline.area / outline.length < _THIN and view.picture:
            thin.append((*corners, corners[0]))
        elif piece.height:
            rise = min(0.1 + piece.height / 7, 0.6)
            lowered = tuple((x, y + rise / 2) for x, y in corners)
            solids.append(Solid(lowered, Look.DOOR if is_door else _look(view, piece), rise))
        elif piece.surface is not Surface.DIFFICULT or view.picture:
            yield Polygon(corners, "#4f6c3880" if piece.surface is Surface.DIFFICULT else "#454a5090", _INK)
        if piece.explodes:
            reach = shapely.Point(piece.centre).buffer(piece.explodes.radius)
            over += [Polygon(corners, _FIRE + "b0"), *_on_table(view, reach, _FIRE, text / 10, text / 3)]
        if piece.device and not is_door:
            over.append(Disc(piece.centre, text * 0.7, _GOLD, _INK))
    yield from (*solids, *wall_lines(thin, text / 7), *over)
    for piece in view.pieces:
        if piece.letter:
            yield Caption(piece.centre, piece.letter + "≡" * piece.stairs, "#f3e9cf", text * 0.85, _INK)


def _look(view: View, piece: Piece) -> Look:
    if piece.surface is Surface.TRANSPORT:
        return Look.VEHICLE
    if piece.surface is not Surface.WALL:
        return look_at(view.scenery, piece.centre, PROPS, Look.CRATE)
    wall = look_at(view.scenery, piece.centre, WALLS, Look.MASONRY)
    return look_at(view.scenery, piece.centre, PROPS, wall)


def _corners(piece: Piece) -> tuple[Point, ...]:
    return _points(footprint_of(piece).polygon)[:-1]


def _points(shape: BaseGeometry) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in shapely.get_coordinates(shape).tolist())


def _on_table(view: View, area: BaseGeometry, colour: str, width: float, dash: float) -> Iterator[Stroke]:
    """The part of an area's rim that lies on the table."""
    parts = shapely.get_parts(area.boundary.intersection(shapely.box(0, 0, *view.size)))
    return (Stroke(_points(part), colour, width, dash) for part in parts if part.length)


def _reach(view: View, psyker: Model, text: float) -> Iterator[Shape]:
    for reach, dash in ((NEAR, 0), (FAR, text / 2)):
        ring = shapely.Point(psyker.at).buffer(reach + psyker.radius, quad_segs=24)
        yield from _on_table(view, ring, f"{_REACH[psyker.side]}b0", text / 11, dash)


def _trail(model: Model, text: float) -> Iterator[Shape]:
    if model.standing and model.came_from and math.dist(model.came_from, model.at) > text * 2:
        tip = towards(model.at, model.came_from, max(model.radius, text * 0.8) + text / 2)
        yield Stroke((model.came_from, tip), "#ffffff70", text / 9, arrow=True)


def _token(model: Model, label: str, text: float) -> Iterator[Shape]:
    """A base is too small to read on a phone, so a token is never smaller than its label."""
    radius, wounds = max(model.radius, text * 0.72), model.stats[Stat.W]
    if model.is_psyker:
        yield Disc(model.at, radius * 1.6, f"{_REACH[model.side]}90")
    yield Token(
        model.at,
        radius,
        "square" if model.is_vehicle else "disc" if model.origin is Side.XCOM else "diamond",
        "#7a3fa8" if model.hidden else _SIDES[model.side],
        label or "?",
        _GOLD if Condition.CONTROLLED in model.conditions else _PAPER,
        (model.wounds, wounds * (wounds > 1)),
        "".join(sign for each, sign in _SIGNS.items() if each in model.conditions)
        + "▲" * bool(model.elevation),
        model.id,
    )


def _fallen(model: Model, text: float) -> Iterator[Shape]:
    yield Caption(model.at, "✕", _REACH[model.origin], text * 1.3, _INK)
