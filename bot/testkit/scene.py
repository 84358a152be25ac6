"""A campaign in memory, played through the same gate as in Discord."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from bot.engine.catalogue import Voice
from bot.engine.choices import odds_of
from bot.engine.content import library
from bot.engine.dice import Dice, ScriptedDice
from bot.engine.draft import Draft, prepare
from bot.engine.entry import Record, go_back, new_campaign, opening, record_of, way_back
from bot.engine.events import Block
from bot.engine.params import Odds
from bot.engine.play import play, play_move, run_out_round
from bot.engine.prose import TRACK_GAP, lines
from bot.engine.ruleset import Ruleset
from bot.engine.table import G, Table
from bot.engine.text import Language, Refusal
from bot.engine.turn import Turn
from bot.engine.viewer import Viewer

GM = 1
"""The GM's user id. Any other number is another user."""

Faces = Iterable[int] | Dice


class Scene(Generic[G]):
    """Change `game` freely to set the stage. Objects taken from it stay live until a move is refused.

    Every entry must use up its scripted dice, read in both languages, be stored whole, and undo.
    """

    def __init__(self, rules: Ruleset[G, Any], scenario: str | None = None, dice: Faces = ()) -> None:
        self.rules = rules
        self.campaign = new_campaign(rules, Table(name="Test", language=Language.EN, gm=GM))
        self.campaign.salt = "test"
        self.now = 1_800_000_000
        self.records: list[Record] = []
        self._enter(opening(scenario), GM, dice)

    @property
    def game(self) -> G:
        game: G = self.campaign.game
        return game

    def viewer(self, user: int) -> Viewer:
        return Viewer(self.rules, self.campaign, user)

    def draft(self, user: int, move: str, /, *, force: bool = False, **given: object) -> Draft:
        """Arguments are names, ids, numbers, True for a flag, or lists. `who` is a character or prompt."""
        texts = {name: _as_typed(value) for name, value in given.items()}
        return prepare(self.viewer(user), self.rules.moves[move], texts, force=force)

    def play(self, user: int, move: str, /, dice: Faces = (), *, force: bool = False, **given: object) -> str:
        """Make a move, and give its public card in English."""
        return self.commit(self.draft(user, move, force=force, **given), dice)

    def commit(self, draft: Draft, dice: Faces = ()) -> str:
        assert draft.missing is None, f"{draft.move.name} needs `{draft.missing.name}`"
        return self._enter(lambda turn: play_move(turn, draft), draft.ask.user, dice)

    def refused(self, user: int, move: str, /, **given: Any) -> str:
        """The reason, in English, why a move is refused."""
        try:
            self.play(user, move, **given)
        except Refusal as refusal:
            Voice(self.rules.catalogue, Language.RU)(refusal.reason)
            return Voice(self.rules.catalogue, Language.EN)(refusal.reason)
        raise AssertionError(f"{move} was not refused")

    def odds(self, user: int, move: str, /, **given: Any) -> Odds | None:
        return odds_of(self.draft(user, move, **given))

    def deadline(self, dice: Faces = ()) -> str:
        return self._enter(lambda turn: play(turn, lambda: run_out_round(turn)), None, dice)

    def rollover(self, dice: Faces = ()) -> str:
        return self._enter(lambda turn: play(turn, lambda: self.rules.rollover(turn)), None, dice)

    def upload(self, text: str, dice: Faces = ()) -> str:
        """Add a content file, as the GM. A fault in it raises `Refusal`."""
        content = library.read_file(self.rules, text)
        return self._enter(lambda turn: library.add(turn, content), GM, dice)

    def read(self, blocks: Sequence[Block], language: Language = Language.EN) -> str:
        """Blocks as they read in Discord, with no bold type, plain spaces, and " · " between tracks."""
        text = "\n".join(lines(Voice(self.rules.catalogue, language), blocks))
        text = text.replace(TRACK_GAP, " · ")
        return text.replace("__**", "").replace("**__", "").replace("**", "").replace("\xa0", " ")

    def card(self, user: int | None = None, language: Language = Language.EN) -> str:
        """The latest entry as `user` reads it in the log, or as the channel does."""
        is_gm = self.campaign.table.is_gm(user)
        return self.read([e.block for e in self.records[-1].events if e.reaches(user, is_gm=is_gm)], language)

    def board(self, user: int = 0, language: Language = Language.EN) -> str:
        return self.read(self.rules.board(self.viewer(user).view), language)

    def _enter(self, action: Callable[[Turn[Any]], None], user: int | None, faces: Faces) -> str:
        dice = faces if isinstance(faces, Dice) else ScriptedDice(faces)
        before = self.campaign.model_dump_json()
        number = len(self.records) + 1
        turn = Turn(
            self.rules, self.campaign, dice, number=number, now=self.now, user=user, user_name=f"P{user}"
        )
        try:
            action(turn)
        except Refusal:
            self.campaign = self.rules.document.model_validate_json(before)
            raise
        if isinstance(dice, ScriptedDice):
            assert not dice.script, f"dice left over: {list(dice.script)}"
        after = self.campaign.model_dump_json(warnings="error")
        assert self.rules.document.model_validate_json(after).model_dump_json() == after
        assert go_back(after, way_back(after, before)) == before
        self.records.append(Record.load(record_of(turn).dump()))
        self.card(GM, Language.RU)
        self.card(GM, Language.EN)
        return self.card()


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "1" if value else ""
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
