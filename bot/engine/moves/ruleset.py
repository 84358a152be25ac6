"""What a ruleset gives the engine. Rulesets subclass `Ruleset`, which is this with the standard moves."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel

from bot.engine.display.drawing import Drawing
from bot.engine.display.events import Block, Unit
from bot.engine.moves.declaration import Move, moves_in
from bot.engine.moves.params import Option
from bot.engine.state.campaign import Campaign, G, Table
from bot.engine.state.prompts import Prompt
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import Label, Text

if TYPE_CHECKING:
    from bot.engine.play.turn import Turn

V = TypeVar("V")


@dataclass(frozen=True, slots=True)
class Status:
    """The current round or turn, and whom it is waiting for."""

    title: Text
    """Such as "Round 2"."""
    round: int | None = None
    """The mission's round, or None between missions."""
    awaited: Sequence[str] = ()
    """The characters who have yet to act."""
    able: Sequence[str] = ()
    """If a round has several phases for the players: the characters who could act in a later one."""
    opponents_turn: bool = False
    """The side that the players do not control is to act."""


@dataclass(frozen=True, slots=True)
class Actor:
    """A unit that can make the moves declared with `any_unit`, on either side."""

    id: str
    name: Label
    character: str = ""
    """The character whose player controls it now. With none, the GM or a policy does."""
    has_turn: bool = False
    """It is its side's turn, and it has yet to finish."""


class BaseRuleset(ABC, Generic[G, V]):
    """The rules of one game, over its stored state `G` and its view `V`.

    Its catalogue has the message `ruleset-<name>` (with `.help`), and `scenario-<id>` for each scenario.
    """

    name: str
    package: str
    """Holds `locales/en/*.ftl` and `locales/ru/*.ftl`."""
    state: type[G]
    """Made with no arguments for a new campaign."""
    modules: Sequence[ModuleType] = ()
    """Those that declare its moves; by default its own. One move is `join`, which calls `turn.seat`."""
    scenarios: Sequence[str] = ()
    options: Sequence[type[StrEnum]] = ()
    """House rules. Each enum's first member is its default; messages are `<enum>` and `<enum>-<member>`."""
    orders: Sequence[type[StrEnum]] = ()
    """Standing orders, chosen for each character, and declared like the house rules."""
    content: type[BaseModel] | None = None
    """The model of a content file. A field that maps ids to models is a kind of thing, named `kind-<field>`.

    Every TOML file in the package's folders `scenarios` and `content` is such a file, for GMs to download.
    """
    plays_without_gm = False
    """The bot can be its GM: nothing waits for one, and each question has a `suggested` answer."""
    upgrades: Sequence[Callable[[dict[str, Any]], None]] = ()
    """Each changes a stored campaign, as JSON, from one version to the next. Only ever add to it."""
    _standard_modules: Sequence[ModuleType] = ()

    @abstractmethod
    def start(self, turn: "Turn[G]", scenario: str | None) -> None:
        """Set up a new campaign."""

    @abstractmethod
    def public_view(self, game: G) -> V:
        """What everyone may know. Build it from what is public; never copy the game and strip it."""

    def gm_view(self, game: G) -> V:
        return self.public_view(game)

    def opposing_view(self, game: G) -> V:
        """What the side against the players knows. The policy that plays it is given nothing else."""
        return self.gm_view(game)

    @abstractmethod
    def status(self, view: V) -> Status: ...

    @abstractmethod
    def characters(self, view: V) -> Mapping[str, Label]:
        """The players' characters that are still in play, by id."""

    def actors(self, view: V) -> Iterable[Actor]:
        """Every unit in the view that can act: by default, only the characters."""
        awaited = self.status(view).awaited
        return (Actor(id, name, id, id in awaited) for id, name in self.characters(view).items())

    def actor(self, view: V, id: str) -> Actor | None:
        """One of `actors`. A policy asks before every move, so override it if they are many."""
        return next((actor for actor in self.actors(view) if actor.id == id), None)

    @abstractmethod
    def character(self, game: G, id: str) -> Any:
        """What a move gets as `me`, for a character or another actor. It has an `id` and a `name`."""

    @abstractmethod
    def units(self, view: V) -> Sequence[Unit]:
        """Everything in the view that has a sheet. A card ends with those that its move changed."""

    def board(self, view: V) -> Sequence[Block]:
        """The board's content, under the status lines. The GM's screen shows it too, from the GM's view."""
        return self.units(view)

    def sheet(self, view: V, unit: str) -> Sequence[Block]:
        return [each for each in self.units(view) if each.id == unit]

    def picture(self, view: V) -> Drawing | None:
        return None

    def story_so_far(self, game: G) -> Sequence[Block]:
        """What a newcomer's recap tells of the war and the mission. Everyone reads it."""
        return ()

    def roles(self, view: V) -> Mapping[str, Label]:
        """What each character is, such as a class, for that recap."""
        return {}

    def retire(self, turn: "Turn[G]", character: str) -> None:
        """Take a removed player's character out of play."""

    def settle(self, turn: "Turn[G]") -> None:
        """Runs after every move: end the round if everyone is done, ask the GM to end a decided fight."""

    def absent(self, turn: "Turn[G]", character: str) -> None:
        """Play an awaited character by their standing orders, so that they are awaited no more."""

    def deadline(self, turn: "Turn[G]") -> None:
        """End the round, block or phase, if it is still going once the absentees have been played."""

    def rollover(self, turn: "Turn[G]") -> None:
        """Let one global turn pass, between missions."""

    def next_missions(self, turn: "Turn[G]") -> Sequence[Option]:
        """What the bot, as GM, offers to play next, best first. Players see it, so it holds no secret."""
        return ()

    def can_deploy(self, view: V) -> bool:
        """Whether any character is fit for a mission."""
        return bool(self.characters(view))

    def start_next_mission(self, turn: "Turn[G]", id: str) -> None:
        """Start one of `next_missions` as a GM would, with every other choice made for the table."""
        raise NotImplementedError

    def house_rules(self, table: Table) -> Sequence[type[StrEnum]]:
        """Those of `options` that make a difference at this table."""
        return self.options

    def has_stored_turn(self, game: G, character: str) -> bool:
        """Whether its player has said what it does now. `PolicyRuleset` gives this and the next five."""
        return False

    def follow_up(self, turn: "Turn[G]") -> None:
        """Runs once in every entry, after `settle`, to go on with stored turns and to offer reserves."""

    def is_opponent_due(self, game: G) -> bool:
        """Whether the opposing side has yet to finish."""
        return False

    def has_bot_work(self, turn: "Turn[G]") -> bool:
        """Whether the bot should now play or plan for the opposing side, in an entry of its own."""
        return False

    def play_bot(self, turn: "Turn[G]") -> None:
        """Do that work."""

    def hand_to_bot(self, turn: "Turn[G]") -> bool:
        """At a deadline, leave what the opposing side has to play to the bot. True if the round waits."""
        return False

    def library(self, game: G) -> BaseModel:
        """All the content that a campaign holds, as a `content`."""
        raise NotImplementedError

    def add_content(self, turn: "Turn[G]", content: Any) -> None:
        """Add a GM's file. A thing replaces the one with its id. Raise `fault` for anything invalid."""
        raise NotImplementedError

    @property
    def draws(self) -> bool:
        return type(self).picture is not BaseRuleset.picture

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def moves(self) -> Mapping[str, Move]:
        found: dict[str, Move] = {}
        for module in (*(self.modules or [sys.modules[type(self).__module__]]), *self._standard_modules):
            for move in moves_in(module):
                if found.setdefault(move.name, move) is not move:
                    raise TypeError(f"ruleset {self.name!r} has two moves named {move.name!r}")
        return found

    @cached_property
    def buttons(self) -> Sequence[Move]:
        return [move for move in self.moves.values() if move.button and not move.answers]

    @cached_property
    def prompts(self) -> Mapping[str, type[Prompt]]:
        return {move.answers.tag: move.answers for move in self.moves.values() if move.answers}

    @cached_property
    def suggested_answers(self) -> Mapping[str, Sequence[Move]]:
        """By the kind of prompt, for those kinds that have any."""
        found = {kind: [move for move in self.answers(kind) if move.suggested] for kind in self.prompts}
        return {kind: moves for kind, moves in found.items() if moves}

    @cached_property
    def catalogue(self) -> Catalogue:
        return Catalogue(self.package)

    @cached_property
    def document(self) -> type[Campaign[G]]:
        return Campaign[self.state]  # type: ignore[name-defined]

    @property
    def label(self) -> Text:
        return Text(f"ruleset-{self.name}")

    def answers(self, kind: str) -> list[Move]:
        return [move for move in self.moves.values() if move.answers is self.prompts[kind]]

    def param_label(self, move: Move, name: str) -> Text:
        own = f"move-{move.name}.{name}"
        return Text(own if self.catalogue.has(own) else f"param-{name}")


AnyRuleset = BaseRuleset[Any, Any]
