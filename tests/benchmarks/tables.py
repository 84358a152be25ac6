"""Campaigns of a given size, played in memory and then put straight into a bot's database."""

import random
import sqlite3
from contextlib import closing
from dataclasses import dataclass

from bot.checking import installed
from bot.engine.dice import RandomDice
from bot.engine.journal.entry import record_of, undo_patch
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Refusal
from bot.testkit import GM, Scene, play_at_random
from db import store
from plugins.xcom.map.squares import at, square_name

RULESETS = installed()
PLAYERS = {2: "Vega", 3: "Rook", 4: "Lumen", 5: "Wren"}
_ENTRY = "campaign_id, number, at, user_id, move, readers, below, record, way_back"
_CAMPAIGN = "id, channel_id, guild_id, ruleset, version, delivered, undoable, board_version, mirrored, state"


class Recorded(Scene):
    """A scene that keeps a journal in place of checking each entry."""

    def __init__(self, ruleset, scenario):
        self.entries, self.state = [], ""
        super().__init__(RULESETS[ruleset], scenario)

    def _enter(self, action, user, faces):
        number = len(self.entries) + 1
        dice = RandomDice(random.Random(number))
        turn = Turn(self.rules, self.campaign, dice, number=number, now=self.now, user=user, user_name="P")
        try:
            action(turn)
        except Refusal:
            self.campaign = self.rules.document.model_validate_json(self.state)
            raise
        before, self.state = self.state, self.campaign.model_dump_json()
        readers, way = store.readers({e.to for e in turn.events}), before and undo_patch(self.state, before)
        below = number - 1 if number > 2 else 0
        self.entries.append((number, self.now, user, "move", readers, below, record_of(turn).dump(), way))
        self.now += 1500


@dataclass
class Table:
    scene: Recorded
    move: str
    """The first player's move. The rest says how it is made by button, by command and by mention."""
    button: str
    option: str
    options: dict
    words: str


def ufo(units):
    scene = Recorded("ufo", "first-contact")
    for user, name in PLAYERS.items():
        scene.play(user, "join", **{scene.draft(user, "join").missing.name: "assault"}, name=name)
    scene.play(GM, "spawn", template="gleaner", count=units - len(PLAYERS) - len(scene.game.enemies))
    return Table(scene, "attack", "Attack", "Gleaner 2 ·", {"target": "gleaner 2"}, "attack gleaner 2")


def _battlefield(side, aliens):
    """Scattered walls and cover. The squad lands in a clear strip, with one alien straight ahead."""
    generator = random.Random(side)
    rows = [generator.choices(".#246~", [82, 6, 4, 2, 2, 4], k=side) for _ in range(side)]
    for row in rows[-12:]:
        row[2:8] = "......"
    rows[-1][3:7] = "@@@@"
    scene = Recorded("xcom", None)
    scene.play(GM, "draw-mission", name="Field", map="\n".join(map("".join, rows)))
    for user, name in PLAYERS.items():
        scene.play(user, "join", template="rifleman", name=name)
    ground = [at(x + 1, y + 1) for y, row in enumerate(rows[:-12]) for x, s in enumerate(row) if s == "."]
    for square in [at(5, side - 10), *generator.sample(ground, aliens - 1)]:
        scene.play(GM, "spawn", template="lancer", square=square_name(square))
    return scene


def xcom(units):
    scene = _battlefield(26 if units < 40 else 60, units - len(PLAYERS))
    return Table(scene, "shoot", "Shoot", "Lancer 1 ·", {"target": "lancer 1"}, "shoot lancer 1")


def psyphase(units):
    scene, generator = Recorded("psyphase", "first-contact"), random.Random(units)
    for user, name in PLAYERS.items():
        scene.play(user, "join", template="trooper", name=name)
    places = generator.sample([(1 + 1.4 * x, 1 + 1.4 * y) for x in range(21) for y in range(11)], 231)
    for x, y in places:
        if len(scene.game.models) < units:
            try:
                scene.play(GM, "spawn", template="skulker", place=f"{x:.1f} {y:.1f}")
            except Refusal:
                continue
    scene.play(GM, "end-phase")
    return Table(scene, "shoot", "Shoot", "Whisperer 1 ·", {"target": "whisperer 1"}, "shoot whisperer 1")


def long_campaign(ruleset, moves):
    """Random play, which starts and ends missions. The dead are replaced."""
    scene = Recorded(ruleset, "first-contact")
    rare = {name: 0.03 for name, move in scene.rules.moves.items() if move.by.name == "GM"}
    weights = rare | {name: 0 for name, move in scene.rules.moves.items() if move.group in _ASIDE}
    weights |= {"start-mission": 3, "end-mission": 0.15, "join": 0, "spawn": 0.01}
    while len(scene.entries) < moves:
        living = scene.viewer(GM).characters
        for user in PLAYERS:
            if living.keys().isdisjoint(scene.campaign.table.characters_of(user)):
                scene.campaign.table.players.pop(user, None)
                draft = scene.draft(user, "join")
                scene.play(user, "join", **{draft.missing.name: draft.options[user % 4].id})
        list(play_at_random(scene, len(scene.entries), 40, weights))
        with_round = scene.viewer(GM).status.round is not None
        scene.deadline() if with_round else scene.rollover()
    return scene


_ASIDE = ("offices", "seats", "schedule", "table", "story")


def install(folder, places, scene, entries=None):
    """Put the scene in each of the places, which are channel and server ids, with this journal."""
    entries = scene.entries if entries is None else entries
    version = entries[-1][0]
    with closing(sqlite3.connect(folder / "fireteam.sqlite3")) as database, database:
        (last,) = database.execute("SELECT coalesce(max(id), 0) FROM campaign").fetchone()
        for id, place in enumerate(places, last + 1):
            row = (id, *place, scene.rules.name, version, version, version, scene.state)
            database.execute(f"INSERT INTO campaign ({_CAMPAIGN}) VALUES (?,?,?,?,?,?,?,0,0,?)", row)
            rows = ((id, *entry) for entry in entries)
            database.executemany(f"INSERT INTO entry ({_ENTRY}) VALUES (?,?,?,?,?,?,?,?,?)", rows)
