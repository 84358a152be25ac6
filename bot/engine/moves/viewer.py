"""What one user may see and control in a campaign."""

from collections.abc import Container, Iterator
from functools import cached_property
from typing import Any

from bot.engine.moves.declaration import By, Move
from bot.engine.moves.names import Names
from bot.engine.moves.params import Ask, Option, P
from bot.engine.moves.ruleset import Actor, AnyRuleset, Status
from bot.engine.state.campaign import BOT, Campaign
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Gender, Label


def open_prompts(rules: AnyRuleset, campaign: Campaign[Any], kind: type[P]) -> list[P]:
    return [
        pending.read(stored, id)
        for id, pending in campaign.prompts.items()
        if issubclass(stored := rules.prompts[pending.kind], kind)
    ]


class Viewer:
    """One user's access to a campaign. It caches its views, so make a new one after any change."""

    reads_names = True
    """Whether an option may be given by its name, and not only by its id."""
    later_moves: Container[str] = ()
    """Moves of a later phase. A forced draft of one is made before its time, for a plan, and never played."""

    def __init__(self, rules: AnyRuleset, campaign: Campaign[Any], user: int) -> None:
        self.rules = rules
        self.campaign = campaign
        self.table = campaign.table
        self.user = user
        self.is_gm = campaign.table.is_gm(user)
        self.is_organiser = campaign.table.is_organiser(user)
        self.own = campaign.table.characters_of(user)

    @property
    def may_waive(self) -> bool:
        """Whether a draft may be made in spite of its checks."""
        return self.is_gm

    @cached_property
    def public(self) -> Any:
        return self.rules.public_view(self.campaign.game)

    @cached_property
    def view(self) -> Any:
        """The GM's view for a GM, and otherwise the public one. Show it only in private."""
        return self.rules.gm_view(self.campaign.game) if self.is_gm else self.public

    @cached_property
    def status(self) -> Status:
        return self.rules.status(self.public)

    @cached_property
    def characters(self) -> dict[str, Label]:
        return dict(self.rules.characters(self.public))

    def genders(self) -> Iterator[tuple[Label, Gender]]:
        """For a `Translator`. The living come last, since one may bear the name of a dead character."""
        if personas := self.table.personas:
            yield from ((persona.name, persona.gender) for persona in personas.values())
            for id, name in self.characters.items():
                yield name, personas[id].gender if id in personas else Gender.NEUTRAL

    @cached_property
    def actors(self) -> dict[str, Actor]:
        """The units that this user knows of, by id."""
        return {actor.id: actor for actor in self.rules.actors(self.view)}

    @cached_property
    def actor_names(self) -> Names:
        """For reading who a typed move is for: any character, or another unit that this person controls."""
        others = {id: actor.name for id, actor in self.actors.items() if self.controls(actor)}
        return Names(self.rules.catalogue, (Option(*pair) for pair in (self.characters | others).items()))

    def subjects(self, move: Move) -> dict[str, Actor]:
        """The units that this user knows of and that could be this move's `me`."""
        if move.any_unit:
            return self.actors
        return {id: Actor(id, name, id) for id, name in self.characters.items()}

    def subject(self, move: Move, id: str) -> Actor | None:
        if move.any_unit:
            return self.actors.get(id)
        return Actor(id, self.characters[id], id) if id in self.characters else None

    def controls(self, actor: Actor) -> bool:
        return self.is_gm or actor.character in self.own

    def view_for(self, actor: Actor) -> Any:
        """A player's unit acts on the public view, even when the GM moves it for them."""
        return self.public if actor.character else self.view

    def ask(self, move: Move, actor: Actor | None = None) -> Ask[Any]:
        if actor is None:
            view = self.view if move.by is By.GM else self.public
            return Ask(self.rules, view, self.table, self.user, self.prompts)
        view = self.view_for(actor)
        return Ask(self.rules, view, self.table, self.user, self.prompts, actor.id, actor.character)

    def owns(self, prompt: Prompt) -> bool:
        return self.is_gm if prompt.owner is None else prompt.owner in self.own

    def prompts(self, kind: type[P]) -> list[P]:
        """The open prompts that this person may know of."""
        found = open_prompts(self.rules, self.campaign, kind)
        return [prompt for prompt in found if prompt.public or self._may_answer(prompt)]

    def inbox(self) -> list[Prompt]:
        """The prompts that this user can answer. What stops the game comes first, then what is timed."""

        def urgency(prompt: Prompt) -> tuple[bool, bool, bool]:
            return prompt.blocking or prompt.stops_clock, prompt.blocks_play(), self.owns(prompt)

        return sorted(filter(self._may_answer, self.prompts(Prompt)), key=urgency, reverse=True)

    def _may_answer(self, prompt: Prompt) -> bool:
        return self.owns(prompt) or (self.is_gm and not prompt.personal)

    def has_role_for(self, move: Move) -> bool:
        return move.by is not By.GM or self.is_gm or (move.organiser and self.is_organiser)

    def is_time_for(self, move: Move) -> bool:
        if move.only_without_gm and not self.table.bot_is_gm:
            return False
        if move.between_missions and self.status.round is not None:
            return False
        if self.table.is_archived:
            return move.name == "reopen"
        return not (move.during and move.during(self.view if move.by is By.GM else self.public))

    def available_moves(self) -> Iterator[Move]:
        """The moves whose `during` allows them now, other than answers to prompts."""
        return (move for move in self.rules.moves.values() if not move.answers and self.is_time_for(move))


class PolicyViewer(Viewer):
    """The bot, as it moves a unit. It may move any, and knows only what that unit's side knows."""

    reads_names = False

    def __init__(self, rules: AnyRuleset, campaign: Campaign[Any]) -> None:
        super().__init__(rules, campaign, BOT)

    @cached_property
    def view(self) -> Any:
        return self.rules.opposing_view(self.campaign.game)

    @cached_property
    def actors(self) -> dict[str, Actor]:
        players = {actor.id: actor for actor in self.rules.actors(self.public) if actor.character}
        return players | {actor.id: actor for actor in self.rules.actors(self.view) if not actor.character}

    def subject(self, move: Move, id: str) -> Actor | None:
        if not move.any_unit:
            return super().subject(move, id)
        is_seated = self.table.owner(id) is not None
        for is_players in (is_seated, not is_seated):
            actor = self.rules.actor(self.public if is_players else self.view, id)
            if actor and bool(actor.character) == is_players:
                return actor
        return None

    def ask(self, move: Move, actor: Actor | None = None) -> Ask[Any]:
        ask = super().ask(move, actor)
        if not (ask.character or move.answers):
            ask.known = self._opposing_prompts
        return ask

    def _opposing_prompts(self, kind: type[P]) -> list[P]:
        return [prompt for prompt in self.prompts(kind) if prompt.public or prompt.owner is None]
