"""Reading several moves that were typed as one turn: `move to F7 and shoot skulker 2`."""

import re
from contextlib import suppress

from bot.engine.moves.declaration import WHO, By, move_of
from bot.engine.moves.draft import MoveInput, prepare
from bot.engine.moves.names import vocabulary
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Refusal, say
from bot.engine.typed.arguments import TypedWords, read_arguments
from bot.engine.typed.mentions import without_asides
from bot.engine.typed.reading import read_move, with_the_obvious
from bot.engine.typed.verbs import take_move
from bot.kit.policy.candidates import Step
from bot.kit.policy.playing import policy_of
from bot.kit.policy.turns.offers import MOST_STEPS, Adviser, later_moves
from bot.kit.policy.turns.playing import play_turn

_MOST_PIECES = 4 * MOST_STEPS


class _Planner(Viewer):
    """A player who names steps that are not yet allowed. Each is checked when its time comes."""

    @property
    def may_waive(self) -> bool:
        return True


def read_move_or_turn(viewer: Viewer, text: str) -> MoveInput:
    """What reads as one move stays one, though it may hold an "and", as a list of targets does."""
    try:
        return read_move(viewer, text)
    except Refusal:
        line = text.strip().partition("\n")[0]
        is_possible = move_of(play_turn).name in viewer.rules.moves and viewer.status.round is not None
        if not is_possible or "?" in line or len(_clauses(viewer, line)) < 2:
            raise
    unit, steps, is_doubtful = read_steps(viewer, line)
    offer = Adviser(viewer.rules, viewer.campaign, unit).offer(steps)
    offer.is_typed = True
    given = {WHO: unit, "plan": offer.dump()}
    return MoveInput(move_of(play_turn), given, is_doubtful or bool(offer.warnings))


def read_steps(viewer: Viewer, line: str, unit: str = "") -> tuple[str, list[Step], bool]:
    """The operative, its steps in the order of their phases, and whether the words may be only talk."""
    planner, policy = _Planner(viewer.rules, viewer.campaign, viewer.user), policy_of(viewer.rules)
    planner.later_moves = later_moves(viewer.rules, viewer.campaign.game)
    steps, is_doubtful = [], False
    for clause in _clauses(viewer, line):
        words = TypedWords(clause)
        named, phrase = take_move(planner, words)
        if named.move.by is not By.CHARACTER:
            raise Refusal(say("turn-not-a-step", move=named.move.label))
        given = ({WHO: unit} if unit else {}) | named.given
        input = read_arguments(planner, MoveInput(named.move, given), words.rest)
        input = with_the_obvious(planner, input, phrase)
        draft = prepare(planner, input.move, input.given, force=True)
        if draft.missing:
            raise Refusal(say("turn-step-incomplete", move=named.move.label))
        if not draft.ask.character or unit not in ("", draft.ask.character):
            raise Refusal(say("turn-one-operative"))
        unit, is_doubtful = draft.values.pop(WHO), is_doubtful or named.is_doubtful
        steps.append(Step(named.move.name, draft.values, policy.phase_of(named.move.name)))
    if len(steps) > MOST_STEPS:
        raise Refusal(say("turn-too-long", limit=MOST_STEPS))
    return unit, sorted(steps, key=lambda step: step.phase), is_doubtful


def _clauses(viewer: Viewer, line: str) -> list[str]:
    """Split at each comma, "and" or "then" that the name of a move follows."""
    joins = "|".join(map(re.escape, vocabulary(viewer.rules.catalogue, "typed-then")))
    first, *rest = re.split(
        rf"([,;]\s|\b(?:{joins})\b)", without_asides(line), maxsplit=_MOST_PIECES, flags=re.I
    )
    clauses = [first]
    for join, piece in zip(rest[::2], rest[1::2], strict=True):
        if _names_a_move(viewer, piece):
            clauses.append(piece)
        else:
            clauses[-1] += join + piece if piece.strip() else ""
    return [clause.strip() for clause in clauses]


def _names_a_move(viewer: Viewer, piece: str) -> bool:
    with suppress(Refusal):
        return bool(piece.strip() and take_move(viewer, TypedWords(piece)))
    return False
