"""The stored state of a campaign: one JSON document, of which the ruleset's game is one part."""

from enum import StrEnum
from typing import Generic, TypeVar

from pydantic import BaseModel

from bot.engine.state.prompts import Pending
from bot.engine.state.schedule import Schedule
from bot.engine.state.vote import Vote
from bot.engine.text.labels import Gender, Label, Language, Text, key_of, say

FORMAT = 2
"""Of all that is stored here besides the game. Raise it with any change to those models."""

BOT = -1
"""The user id with which the bot makes a move for the GM or for a unit."""

G = TypeVar("G", bound=BaseModel)
E = TypeVar("E", bound=StrEnum)


def chosen(kind: type[E], choices: dict[str, str]) -> E:
    """The member of `kind` that was chosen. Its first member is the default."""
    value = choices.get(key_of(kind))
    return next(iter(kind)) if value is None else kind(value)


class Player(BaseModel):
    name: str
    characters: list[str] = []
    may_join: bool = False
    away_until: int | None = None


class Persona(BaseModel):
    """How a character appears in the story."""

    name: Label
    portrait: str = ""
    """The key of a stored picture."""
    gender: Gender = Gender.NEUTRAL


class Table(BaseModel):
    """Who plays, and by which house rules. Nothing here is secret."""

    name: str
    language: Language
    gm: int
    """The head GM, who alone can add and remove GMs. If the bot is the GM, the organiser."""
    gm_name: str = ""
    co_gms: dict[int, str] = {}
    """Their names, by user id."""
    bot_is_gm: bool = False
    """Then no person is a GM, and nobody is shown a secret."""
    gm_away_until: int | None = None
    is_closed: bool = False
    """New players cannot join."""
    is_archived: bool = False
    players: dict[int, Player] = {}
    personas: dict[str, Persona] = {}
    """By character. One outlives its character, for the chronicle."""
    speakers: dict[str, Persona] = {}
    """Those whom the GM has spoken as, with the latest last."""
    options: dict[str, str] = {}
    orders: dict[str, dict[str, str]] = {}
    schedule: Schedule = Schedule()
    vote: Vote = Vote()

    @property
    def gms(self) -> list[int]:
        return [] if self.bot_is_gm else self.organisers

    @property
    def organisers(self) -> list[int]:
        """They keep the schedule, the seats and the settings: the GMs, or one player if there is none."""
        return list(dict.fromkeys([self.gm, *self.co_gms]))

    def is_gm(self, user: int | None) -> bool:
        return user == BOT or (not self.bot_is_gm and self.is_organiser(user))

    def is_organiser(self, user: int | None) -> bool:
        return user == self.gm or user in self.co_gms

    def why_refused(self, *, for_organiser: bool = False) -> Text:
        """What to tell someone who tries to do a GM's or the organiser's part."""
        if not self.bot_is_gm:
            return say("only-gm")
        return say("only-organiser", name=self.name_of(self.gm)) if for_organiser else say("gm-is-bot")

    def is_gm_away(self, now: int) -> bool:
        """Whether the bot does the GM's part at once, for a while or for good."""
        return self.bot_is_gm or (self.gm_away_until or 0) > now

    def name_of(self, user: int) -> Label:
        """For an embed, where a phone may show a mention as a bare number."""
        if user in self.players:
            return self.players[user].name
        if user == self.gm:
            return self.gm_name or say("the-organiser" if self.bot_is_gm else "the-gm")
        return self.co_gms.get(user) or say("former-member")

    def owner(self, character: str) -> int | None:
        return next((user for user, player in self.players.items() if character in player.characters), None)

    def portrait_of(self, character: str) -> str:
        return self.personas[character].portrait if character in self.personas else ""

    def players_of(self, character: str) -> list[int]:
        """Its owner, or the GMs if it has none."""
        owner = self.owner(character)
        return [owner] if owner else self.gms

    def characters_of(self, user: int) -> list[str]:
        return self.players[user].characters if user in self.players else []

    def is_away(self, character: str, now: int) -> bool:
        """Whatever has no player is the GM's."""
        user = self.owner(character)
        return self.is_gm_away(now) if user is None else (self.players[user].away_until or 0) > now

    def option(self, kind: type[E]) -> E:
        return chosen(kind, self.options)

    def order(self, character: str, kind: type[E]) -> E:
        return chosen(kind, self.orders.get(character, {}))


class LastAction(BaseModel):
    """What a user last did."""

    control: str = ""
    """A digest of the control that they used, so that it never acts twice."""
    at: int = 0
    played: int = 0
    """The journal number of their latest move in the game itself, where their recap starts."""


class BotTurn(BaseModel):
    """The entry that the bot owes the opposing side. Plain values, so that undo's patches always fit."""

    due: int = 0
    """When to write it, or 0 if none is owed."""
    is_held: bool = False
    """The GM has undone the bot's entry, so the bot waits for their word or for a deadline."""
    streak: int = 0
    """The bot's entries and failed tries since any other entry."""
    first: int = 0
    """If the latest entry is part of a turn that the bot played: the journal number at which that began."""
    is_paused: bool = False
    """That turn is not over."""


class Campaign(BaseModel, Generic[G]):
    format: int = FORMAT
    version: int = 1
    """The version of the ruleset's state."""
    table: Table
    game: G
    prompts: dict[str, Pending] = {}
    salt: str
    """Keeps ids from showing how many hidden things were made between two visible ones."""
    began: int = 0
    """The journal number at which the current round, phase or turn began."""
    traces: dict[int, LastAction] = {}
    bot_turn: BotTurn = BotTurn()
