"""The GM's schedule and deadlines, and a player's being away."""

from collections.abc import Iterator
from typing import Annotated, Any

from bot.engine.moves.declaration import By, move
from bot.engine.moves.names import normalised
from bot.engine.moves.params import Words
from bot.engine.moves.ruleset import Status
from bot.engine.play.clock import advance
from bot.engine.play.timers import start_timers, timers
from bot.engine.play.turn import Turn
from bot.engine.state.campaign import Player
from bot.engine.state.schedule import Schedule
from bot.engine.text.labels import Refusal, Text, say, timestamp
from bot.engine.times import duration, read_cadence, read_duration, read_until, read_zone

Phrase = Annotated[str, Words(200)]
GROUP = "schedule"


def described(schedule: Schedule, status: Status) -> Iterator[Text]:
    """The schedule in lines, with its next three times."""
    if schedule.cadence:
        yield say("schedule-cadence", cadence=schedule.cadence.text)
    if schedule.round_limit:
        yield say("schedule-round-limit", limit=duration(schedule.round_limit))
    if schedule.prompt_limit:
        yield say("schedule-prompt-limit", limit=duration(schedule.prompt_limit))
    if not schedule.is_set:
        yield say("schedule-none")
    elif schedule.paused:
        yield say("schedule-is-paused")
    elif schedule.awaits_gm:
        yield say("schedule-awaits-gm")
    elif due := schedule.timer.due:
        yield say("schedule-next")
        # A round's limit counts from the round's start, so later deadlines are not known yet.
        cadence = None if schedule.round_limit and status.round is not None else schedule.cadence
        for _ in range(3 if cadence else 1):
            yield say("schedule-time", time=timestamp(due))
            due = cadence.after(due) if cadence else 0


def _announce(turn: Turn[Any], title: Text) -> None:
    start_timers(turn)
    turn.title(title)
    for line in described(turn.table.schedule, turn.status()):
        turn.tell(line)


def _is_off(turn: Turn[Any], typed: str) -> bool:
    return normalised(typed) in turn.rules.catalogue.words("schedule-off-words")


@move(by=By.GM, group=GROUP, organiser=True)
def schedule_set(turn: Turn[Any], when: Phrase, timezone: Phrase = "") -> None:
    schedule = turn.table.schedule
    schedule.zone = read_zone(timezone) if timezone else schedule.zone
    if _is_off(turn, when):
        schedule.cadence = None
    else:
        schedule.cadence = read_cadence(when, schedule.zone, turn.now, zone_is_chosen=bool(timezone))
        schedule.zone = schedule.cadence.zone
    schedule.paused = False
    # A round that has a limit of its own keeps the time that it has left.
    if not schedule.round_limit or turn.status().round is None:
        schedule.timer.set(0, turn.now)
    _announce(turn, say("schedule-changed"))


@move(by=By.GM, group=GROUP, organiser=True)
def schedule_deadlines(turn: Turn[Any], rounds: Phrase = "", answers: Phrase = "") -> None:
    schedule = turn.table.schedule
    if not (rounds or answers):
        raise Refusal(say("schedule-no-limits"))
    if rounds:
        schedule.round_limit = 0 if _is_off(turn, rounds) else read_duration(rounds)
        if turn.status().round is not None:
            schedule.timer.set(0, turn.now)
    if answers:
        schedule.prompt_limit = 0 if _is_off(turn, answers) else read_duration(answers)
        for pending in turn.campaign.prompts.values():
            pending.timer.set(0, turn.now)
    _announce(turn, say("schedule-changed"))


@move(by=By.GM, group=GROUP, organiser=True)
def schedule_pause(turn: Turn[Any]) -> None:
    schedule = turn.table.schedule
    if schedule.paused or not schedule.is_set:
        raise Refusal(say("schedule-is-paused" if schedule.is_set else "schedule-none"))
    schedule.paused = True
    turn.title(say("schedule-stopped"))
    turn.tell(say("schedule-resume-how"))


@move(by=By.GM, group=GROUP, organiser=True)
def schedule_resume(turn: Turn[Any]) -> None:
    schedule = turn.table.schedule
    if not (schedule.paused and schedule.is_set):
        raise Refusal(say("schedule-is-running" if schedule.is_set else "schedule-none"))
    schedule.paused = False
    _announce(turn, say("schedule-resumed"))


@move(by=By.GM, group=GROUP, timely=True, organiser=True)
def schedule_now(turn: Turn[Any]) -> None:
    advance(turn)


@move(by=By.GM, group=GROUP, timely=True, organiser=True)
def schedule_extend(turn: Turn[Any], by: Phrase) -> None:
    running = [timer for timer in timers(turn.campaign) if timer.due]
    if not running:
        raise Refusal(say("schedule-nothing-due"))
    extra = read_duration(by)
    for timer in running:
        timer.set(max(timer.due, turn.now) + extra, turn.now)
    _announce(turn, say("schedule-extended", by=duration(extra)))


@move(by=By.GM, group=GROUP)
def gm_away(turn: Turn[Any], until: Phrase) -> None:
    turn.table.gm_away_until = read_until(until, turn.table.schedule.zone, turn.now)
    # After an undo the aliens wait for the GM's word, which will not come now.
    turn.campaign.bot_turn.is_held = False
    turn.title(say("gm-away-title"))
    turn.tell(say("gm-away-until", until=timestamp(turn.table.gm_away_until)))


@move(by=By.GM, group=GROUP)
def gm_back(turn: Turn[Any]) -> None:
    if not turn.table.is_gm_away(turn.now):
        raise Refusal(say("not-away"))
    turn.table.gm_away_until = None
    turn.title(say("gm-back-title"))


def _is_only_a_gm(turn: Turn[Any]) -> bool:
    return turn.table.gms == [turn.user] and not turn.table.characters_of(turn.table.gm)


def _seat(turn: Turn[Any]) -> Player:
    if turn.user is None or not turn.table.characters_of(turn.user):
        raise Refusal(say("no-seat"))
    return turn.table.players[turn.user]


@move(by=By.PLAYER, group="table")
def away(turn: Turn[Any], until: Phrase) -> None:
    if _is_only_a_gm(turn):
        gm_away(turn, until)
        return
    player = _seat(turn)
    player.away_until = read_until(until, turn.table.schedule.zone, turn.now)
    turn.title(say("away-title", name=player.name))
    turn.tell(say("away-until", until=timestamp(player.away_until)))


@move(by=By.PLAYER, group="table")
def back(turn: Turn[Any]) -> None:
    if _is_only_a_gm(turn):
        gm_back(turn)
        return
    player = _seat(turn)
    if (player.away_until or 0) <= turn.now:
        raise Refusal(say("not-away"))
    player.away_until = None
    turn.title(say("back-title", name=player.name))
