"""A bare table on which a test sets out the few models that its rule needs."""

import pytest

from bot.engine.dice import Dice
from bot.engine.display.events import Line
from bot.engine.moves.choices import note_of, odds_with
from bot.engine.state.campaign import Player
from bot.engine.text.labels import Refusal
from bot.kit.missions.state import Goals, Script
from bot.testkit import GM, Scene
from plugins.psyphase.content.library import Library
from plugins.psyphase.content.profiles import Side, Stat
from plugins.psyphase.map.pieces import Piece
from plugins.psyphase.rules.tabletop.alertness import keep_watch
from plugins.psyphase.ruleset import RULES
from plugins.psyphase.state.model import Model
from plugins.psyphase.state.sequence import Phase
from plugins.psyphase.state.visibility import visible_view

ANN, BOB, CAT, SENTRY = 2, 3, 4, 9


class Always(Dice):
    def __init__(self, face):
        super().__init__()
        self.face = face

    def _draw(self, count, sides):
        return [min(self.face, sides)] * count


class Stage(Scene):
    """Two bystanders in the far corner can always act, so that a phase outlasts the move under test.

    Bases are 1″ across: two models at x = 10 and x = 23 are 12″ apart.
    """

    def __init__(self, side="xcom", phase="movement", *, bystanders=True):
        super().__init__(RULES, "first-contact")
        self.game.models.clear()
        self.campaign.table.options["aliens-player"] = "gm"
        self.mission.goals = Goals(round=1, last_round=15)
        self.mission.script, self.mission.aliens_seen = Script(enemies=["Lurker"]), 3
        kit = Library.built_in().model_copy(update={"missions": {}, "templates": {}}).model_copy(deep=True)
        self.game.weapons, self.game.powers = kit.weapons, kit.powers
        self.mission.size, self.mission.pieces, self.mission.aliens_hidden = (96, 96), [], 0
        self.mission.step = self.mission.headed = 4 * list(Side).index(side) + list(Phase).index(phase)
        if bystanders:
            psyker = {"level": 1, "pool": 1, "powers": ["veil"]} if phase == "psychic" else {}
            self.operative(SENTRY, "Sentry", (90, 90), **psyker)
            self.alien("Lurker", (90, 85), **psyker)

    @property
    def mission(self):
        return self.game.mission

    @property
    def view(self):
        return visible_view(self.game)

    @property
    def now_playing(self):
        return self.mission.step // 8 + 1, self.view.side, self.view.phase

    def __getitem__(self, name):
        return self.game.models[name]

    def model(self, name, at, origin, **given):
        stats = {"ws": 3, "bs": 4, "s": 3, "t": 3, "w": 3, "i": 3, "a": 1, "ld": 8}
        stats |= {stat: given.pop(stat) for stat in Stat if stat in given}
        fields = {"weapons": ["carbine"], "wounds": stats["w"], "number": len(self.game.models) + 1} | given
        model = Model(id=name, name=name, origin=origin, at=at, stats=stats, deployed=True, **fields)
        self.game.models[name] = model
        return model

    def operative(self, user, name, at, **given):
        players = self.campaign.table.players
        players[user] = Player(name=name, characters=[name])
        return self.model(name, at, "xcom", operative=True, **given)

    def alien(self, name, at, **given):
        return self.model(name, at, "aliens", **given)

    def piece(self, surface, box, height=0, **given):
        letter = chr(ord("A") + len(self.mission.pieces))
        piece = Piece(letter=letter, name=surface, surface=surface, box=box, height=height, **given)
        self.mission.pieces.append(piece)
        return piece

    def bot_plays(self, dice):
        """The rest of the aliens' turn, once they have looked round."""
        keep_watch(self.game)
        return self.play(GM, "bot-plays", dice)

    def skip_to(self, side, phase):
        """End phases, with every die a 1, until play stands there or beyond."""
        wanted = 4 * list(Side).index(side) + list(Phase).index(phase)
        goal = self.mission.step + (wanted - self.mission.step - 1) % 8 + 1
        while self.mission.step < goal:
            self.play(GM, "end-phase", Always(1))

    def offered(self, user, move, **given):
        """The awaited pick's open options by id, each with its chance and what is written beside it."""
        draft, viewer, found = self.draft(user, move, **given), self.viewer(user), {}
        for option in (option for option in draft.options if not option.why_not):
            odds = odds_with(viewer, draft, draft.missing, option)
            labels = filter(None, [odds and odds.detail, note_of(option), odds and odds.warning])
            found[option.id] = odds and odds.chance, self.read([Line(label) for label in labels])
        return found

    def cast(self, user, faces, count, **given):
        """`dice` means the script to `play`, so a number of warp dice goes in by the draft."""
        return self.commit(self.draft(user, "cast", dice=count, **given), faces)

    def deny(self, user, count, faces=()):
        return self.commit(self.draft(user, "deny", dice=count), faces)

    def why_not(self, user, move, **given):
        with pytest.raises(Refusal) as caught:
            self.draft(user, move, **given)
        return self.read([Line(caught.value.reason)])
