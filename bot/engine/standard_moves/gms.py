"""Adding, removing and replacing GMs, and archiving a campaign."""

from typing import Annotated, Any

from bot.engine.display.events import Call
from bot.engine.moves.declaration import By, move
from bot.engine.moves.params import Ask, Odds, Option, Pick
from bot.engine.play.turn import Turn, check_room
from bot.engine.standard_moves.seats import Chosen
from bot.engine.state.campaign import LastAction, Table
from bot.engine.text.labels import Refusal, mention, say

GROUP = "offices"
_MOST_CO_GMS = 10
ABANDONED_AFTER_DAYS = 30


def check_head_gm(table: Table, user: int | None) -> None:
    if user != table.gm:
        raise Refusal(say("only-head-gm") if table.is_gm(user) else table.why_refused(for_organiser=True))


def check_gm(table: Table, user: int | None) -> None:
    if not table.is_gm(user):
        raise Refusal(table.why_refused())


def check_organiser(table: Table, user: int | None) -> None:
    if not table.is_organiser(user):
        raise Refusal(table.why_refused(for_organiser=True))


@move(by=By.GM, group=GROUP)
def add_gm(turn: Turn[Any], person: Chosen) -> None:
    check_head_gm(turn.table, turn.user)
    if turn.table.is_gm(person.id):
        raise Refusal(say("gm-already", name=person.name))
    check_room(len(turn.table.co_gms) + 1, _MOST_CO_GMS, say("co-gms"))
    turn.table.co_gms[person.id] = person.name
    turn.title(say("gm-added", name=person.name))
    turn.show(Call(person.id))


def _co_gms(ask: Ask[Any]) -> list[Option]:
    return [Option(str(user), name, user) for user, name in ask.table.co_gms.items()]


@move(by=By.GM, group=GROUP)
def remove_gm(turn: Turn[Any], person: Annotated[int, Pick(_co_gms, empty=say("no-co-gms"))]) -> None:
    if person != turn.user:
        check_head_gm(turn.table, turn.user)
    turn.title(say("gm-removed", name=turn.table.co_gms.pop(person)))


@move(by=By.GM, group=GROUP)
def hand_over(turn: Turn[Any], person: Chosen) -> None:
    check_head_gm(turn.table, turn.user)
    if person.id == turn.user:
        raise Refusal(say("gm-already", name=person.name))
    make_head_gm(turn, person.id, person.name)
    turn.title(say("gm-handed-over", name=person.name))
    turn.show(Call(person.id))


@move(by=By.GM, group=GROUP, organiser=True, only_without_gm=True)
def change_organiser(turn: Turn[Any], person: Chosen) -> None:
    make_head_gm(turn, person.id, person.name)
    turn.title(say("organiser-changed", name=person.name))
    turn.show(Call(person.id))


def _warn_of_secrets(_: Ask[Any]) -> Odds:
    return Odds(None, warning=say("take-gm-seat-warning"))


@move(by=By.GM, group=GROUP, odds=_warn_of_secrets, organiser=True, only_without_gm=True)
def take_gm_seat(turn: Turn[Any]) -> None:
    turn.table.bot_is_gm = False
    turn.title(say("gm-handed-over", name=turn.user_name))
    turn.tell(say("gm-seat-taken", name=turn.user_name))
    for user, player in turn.table.players.items():
        if player.characters and user != turn.user:
            turn.show(Call(user))


def announce_export(turn: Turn[Any]) -> None:
    turn.title(say("exported-title", name=turn.table.name_of(turn.table.gm)))
    turn.tell(say("exported"))


def rescue(turn: Turn[Any], gone: int | None, last_entry_at: int) -> None:
    """A server's manager takes the head GM's seat. `gone` is that GM, if they have left the server."""
    assert turn.user is not None
    old = turn.table.gm
    last_seen = max(turn.campaign.traces.get(old, LastAction()).at, last_entry_at)
    if old != gone and turn.now - last_seen < ABANDONED_AFTER_DAYS * 86_400:
        raise Refusal(say("rescue-needless", days=ABANDONED_AFTER_DAYS))
    old_name = turn.table.name_of(old)
    make_head_gm(turn, turn.user, turn.user_name)
    turn.title(say("rescued-organiser-title" if turn.table.bot_is_gm else "rescued-title"))
    turn.tell(say("rescued", manager=turn.user_name or mention(turn.user), gm=old_name))
    turn.show(Call(old))


def make_head_gm(turn: Turn[Any], user: int, name: str) -> None:
    turn.table.gm, turn.table.gm_name = user, name
    turn.table.co_gms.pop(user, None)
    turn.campaign.traces.setdefault(user, LastAction()).at = turn.now


@move(by=By.GM, group=GROUP, organiser=True)
def archive(turn: Turn[Any]) -> None:
    turn.table.is_archived = True
    turn.title(say("archived-title"))
    turn.tell(say("archived"))


@move(by=By.GM, group=GROUP, organiser=True)
def reopen(turn: Turn[Any]) -> None:
    if not turn.table.is_archived:
        raise Refusal(say("not-archived"))
    turn.table.is_archived = False
    turn.title(say("reopened-title"))
