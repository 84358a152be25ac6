"""What a move is given: the game, the dice, and methods to add to the card and to open prompts."""

from base64 import b32encode
from collections.abc import Callable, Iterator, Mapping
from hashlib import blake2s
from typing import Any, Generic, NamedTuple

from bot.engine.dice import Dice
from bot.engine.display.drawing import Point
from bot.engine.display.events import Audience, Block, Call, Event, Line, Prose, Rank, Title
from bot.engine.moves.choices import Choice, legal_actions
from bot.engine.moves.declaration import WHO, By, Move, move_of
from bot.engine.moves.draft import Draft, prepare
from bot.engine.moves.names import ID_MARK
from bot.engine.moves.params import P
from bot.engine.moves.ruleset import BaseRuleset, Status
from bot.engine.moves.viewer import PolicyViewer, open_prompts
from bot.engine.state.campaign import Campaign, G, Player
from bot.engine.state.prompts import Pending, Prompt
from bot.engine.text.labels import Label, Refusal, Text, say


class Harm(NamedTuple):
    cause: Label
    victim: str
    amount: int


class Turn(Generic[G]):
    """One journal entry in the making. A `Refusal` raised at any point throws all of it away."""

    def __init__(
        self,
        rules: BaseRuleset[G, Any],
        campaign: Campaign[G],
        dice: Dice,
        *,
        number: int,
        now: int,
        user: int | None,
        user_name: str = "",
    ) -> None:
        self.rules = rules
        self.use(campaign)
        self.dice = dice
        self.number = number
        self.now = now
        self.user = user
        """Who asked for this, or None for the clock."""
        self.user_name = user_name
        self.events: list[Event] = []
        self.prose: Prose | None = None
        """It is not an event, because it is stored apart from the journal."""
        self.harm: list[Harm] = []
        self.down_at_debrief: dict[str, Point] = {}
        """For a rehearsal: where the fallen operatives lay, before a debrief cleared the field."""
        self.secret_shown = False
        self.moments = 0
        self.is_settling = False
        self.is_automatic = False
        """A policy is making the present move, as one of many on the card. A `Refusal` would lose all."""
        self._ids = 0

    def use(self, campaign: Campaign[G]) -> None:
        self.campaign = campaign
        self.game = campaign.game
        self.table = campaign.table

    def title(
        self, title: Text, to: Audience = "all", *, rank: Rank = "plain", gist: Text | None = None
    ) -> None:
        """Say what is done. The first title heads the entry, and a later one is a heading further down."""
        self.show(Title(title, rank, gist), to)

    def lead_with(self, title: Text, *, at: int = 0) -> None:
        """Insert a title before the event at index `at`. Any later title becomes a heading."""
        self.events.insert(at, Event(Title(title)))

    def tell(self, line: Label, to: Audience = "all") -> None:
        self.show(Line(line), to)

    def detail(self, line: Label, to: Audience = "all") -> None:
        """A line that the card leaves to its details."""
        self.show(Line(line, is_detail=True), to)

    def remark(self, line: Label, to: Audience = "all") -> None:
        """A line for the card of a single move, and for the details if a policy is making many."""
        self.show(Line(line, is_detail=self.is_automatic), to)

    def keep_prose(self, text: str, character: str = "") -> None:
        """Put the user's own lines, if there are any, on the card and into the story."""
        if text and self.user:
            character = character if self.table.owner(character) == self.user else ""
            speaker = self.characters().get(character, "")
            self.prose = Prose(text, speaker, author=self.user, character=character)

    def show(self, block: Block, to: Audience = "all") -> None:
        self.events.append(Event(block, to))

    def call_gm(self, to: Audience = "all") -> None:
        """Ping the GMs, unless they are away, or one of them is making this move."""
        if not self.table.is_gm_away(self.now):
            self.call_organisers(to)

    def call_organisers(self, to: Audience = "all") -> None:
        if not self.table.is_organiser(self.user):
            pings = [Event(Call(user), to) for user in self.table.organisers]
            self.events += [ping for ping in pings if ping not in self.events]

    def note_harm(self, cause: Label, victim: str, amount: int) -> None:
        """Count wounds towards a rehearsal's report. `cause` is a kind of enemy, without its number."""
        self.harm.append(Harm(cause, victim, amount))

    def public_view(self) -> Any:
        return self.rules.public_view(self.game)

    def status(self) -> Status:
        return self.rules.status(self.public_view())

    def characters(self) -> Mapping[str, Label]:
        return self.rules.characters(self.public_view())

    def new_id(self) -> str:
        """An id that is never reused, even after an undo, and that does not reveal how many were made."""
        self._ids += 1
        digest = blake2s(f"{self.campaign.salt}:{self.number}:{self._ids}".encode(), digest_size=5).digest()
        return ID_MARK + b32encode(digest).decode().lower()

    def begin(self) -> None:
        """A round, block, phase or global turn begins: the board is posted anew, the deadline restarts."""
        self.campaign.began = self.number
        self.moments += 1

    def seal(self) -> None:
        """A secret has been shown, so only the GM can undo this. Rolling dice does the same."""
        self.secret_shown = True

    def seat(self, character: str) -> None:
        """Give a new character to the user who asked."""
        assert self.user is not None
        player = self.table.players.setdefault(self.user, Player(name=self.user_name))
        player.characters.append(character)
        player.may_join = False

    def ask(self, prompt: Prompt) -> None:
        """Open a prompt, or store the changes to one that is open."""
        fields = prompt.model_dump(mode="json", exclude={"id", "owner"})
        pending = Pending(kind=prompt.tag, owner=prompt.owner, fields=fields)
        if not prompt.id and (other := self._on_same_topic(prompt)):
            if other.owner == prompt.owner and self.campaign.prompts[other.id].fields == fields:
                return
            # A new id, so that a button of the old question cannot answer the new one.
            self.withdraw(other)
        if earlier := self.campaign.prompts.get(prompt.id):
            pending.timer = earlier.timer
        self.campaign.prompts[prompt.id or self.new_id()] = pending

    def _on_same_topic(self, prompt: Prompt) -> Prompt | None:
        if (topic := prompt.topic()) is None:
            return None
        same_kind = (other for other in self.waiting(type(prompt)) if type(other) is type(prompt))
        return next((other for other in same_kind if other.topic() == topic), None)

    def waiting(self, kind: type[P]) -> list[P]:
        return open_prompts(self.rules, self.campaign, kind)

    def withdraw(self, prompt: Prompt) -> None:
        del self.campaign.prompts[prompt.id]

    def withdraw_all(self, kind: type[P], **fields: object) -> list[P]:
        """Close the open prompts of a kind whose fields have these values, and give them."""
        found = [p for p in self.waiting(kind) if all(getattr(p, f) == value for f, value in fields.items())]
        for prompt in found:
            self.withdraw(prompt)
        return found

    def legal_actions(self, who: str, *functions: Callable[..., None], **fixed: str) -> Iterator[Choice]:
        """Every way in which a unit can make these moves now, by what its side knows, with the odds."""
        return legal_actions(PolicyViewer(self.rules, self.campaign), who, map(move_of, functions), **fixed)

    def attempt(self, function: Callable[..., None], who: str, **given: str) -> bool:
        """Make a move for a unit, with options given by id, if the rules allow it now."""
        viewer = PolicyViewer(self.rules, self.campaign)
        return self.attempt_as(viewer, move_of(function), {WHO: who, **given})

    def attempt_as(self, viewer: PolicyViewer, move: Move, given: Mapping[str, str]) -> bool:
        """The same, with views that have been built since the game last changed."""
        try:
            draft = prepare(viewer, move, given)
        except Refusal:
            return False
        if draft.missing is None:
            self.make_as_step(draft)
        return draft.missing is None

    def make_as_step(self, draft: Draft) -> None:
        """Make a move as one of many on the card."""
        outer, self.is_automatic = self.is_automatic, True
        self.make(draft)
        self.is_automatic = outer

    def make(self, draft: Draft) -> None:
        move, ask = draft.move, draft.ask
        if move.by is By.OWNER:
            self.withdraw(ask.prompt)
            move.function(self, ask.prompt, **ask.args)
        elif move.by is By.CHARACTER:
            move.function(self, self.rules.character(self.game, ask.actor), **ask.args)
        else:
            move.function(self, **ask.args)


def check_room(count: int, limit: int, what: Text) -> None:
    """Refuse to let a campaign hold more than `limit` of something."""
    if count > limit:
        raise Refusal(say("over-limit", what=what, limit=limit))
