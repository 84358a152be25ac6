"""A campaign in memory, played through the same gate as in Discord."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic

from bot.engine.content import library
from bot.engine.dice import Dice, ScriptedDice
from bot.engine.display.events import Block
from bot.engine.display.markdown import TRACK_GAP, lines
from bot.engine.display.summary import summarise
from bot.engine.journal.entry import apply_undo_patch, new_campaign, record_of, start_action, undo_patch
from bot.engine.journal.record import Record
from bot.engine.moves.choices import odds_of
from bot.engine.moves.draft import Draft, prepare
from bot.engine.moves.params import Odds
from bot.engine.moves.ruleset import BaseRuleset
from bot.engine.moves.viewer import Viewer
from bot.engine.play.flow import expire_round, play, play_bot_turn, play_move
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import G, Table
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal

GM = 1
"""The GM's user id. Any other number is another user."""

Faces = Iterable[int] | Dice


class Scene(Generic[G]):
    """Change `game` freely to set the stage. Objects taken from it stay live until a move is refused.

    Every entry must use up its scripted dice, read in both languages, be stored whole, and undo.
    """

    def __init__(
        self,
        rules: BaseRuleset[G, Any],
        scenario: str | None = None,
        dice: Faces = (),
        *,
        bot_is_gm: bool = False,
    ) -> None:
        self.rules = rules
        self.campaign = new_campaign(
            rules, Table(name="Test", language=Language.EN, gm=GM, bot_is_gm=bot_is_gm)
        )
        self.campaign.salt = "test"
        self.now = 1_800_000_000
        self.records: list[Record] = []
        self._enter(start_action(scenario), GM, dice)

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
            Translator(self.rules.catalogue, Language.RU)(refusal.reason)
            return Translator(self.rules.catalogue, Language.EN)(refusal.reason)
        raise AssertionError(f"{move} was not refused")

    def odds(self, user: int, move: str, /, **given: Any) -> Odds | None:
        return odds_of(self.draft(user, move, **given))

    def deadline(self, dice: Faces = ()) -> str:
        return self._enter(lambda turn: play(turn, lambda: expire_round(turn)), None, dice)

    def bot_turn(self, dice: Faces = ()) -> str:
        """The entry that the bot owes: the opposing side's turn, or its plan."""
        assert self.campaign.bot_turn.due, "the bot owes no entry"
        return self._enter(play_bot_turn, None, dice)

    def rollover(self, dice: Faces = ()) -> str:
        return self._enter(lambda turn: play(turn, lambda: self.rules.rollover(turn)), None, dice)

    def upload(self, text: str, dice: Faces = ()) -> str:
        """Add a content file, as the GM. A fault in it raises `Refusal`."""
        content = library.read_file(self.rules, text)
        return self._enter(lambda turn: library.add(turn, content), GM, dice)

    def read(self, blocks: Sequence[Block], language: Language = Language.EN) -> str:
        """Blocks as they read in Discord, with no bold type, plain spaces, and " · " between tracks."""
        translate = Translator(self.rules.catalogue, language, genders=self.viewer(0).genders())
        return _plain("\n".join(lines(translate, blocks)))

    def card(self, user: int | None = None, language: Language = Language.EN) -> str:
        """The latest entry as `user` reads it in the log, or as the channel does."""
        is_gm = self.campaign.table.is_gm(user)
        return self.read([e.block for e in self.records[-1].events if e.reaches(user, is_gm=is_gm)], language)

    def summary(self, language: Language = Language.EN) -> str:
        """The latest entry's short form, which its card shows."""
        blocks = [event.block for event in self.records[-1].events if event.to == "all"]
        title, told, _ = summarise(Translator(self.rules.catalogue, language), blocks)
        return _plain("\n".join([title, *told]).strip())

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
        assert apply_undo_patch(after, undo_patch(after, before)) == before
        self.records.append(Record.load(record_of(turn).dump()))
        self.card(GM, Language.RU)
        self.card(GM, Language.EN)
        self.summary(Language.RU)
        self.summary(Language.EN)
        return self.card()


def _plain(text: str) -> str:
    text = text.replace(TRACK_GAP, " · ")
    return text.replace("__**", "").replace("**__", "").replace("**", "").replace("\xa0", " ")


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "1" if value else ""
    return ",".join(map(str, value)) if isinstance(value, list) else str(value)
