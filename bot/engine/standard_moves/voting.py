"""The players' say in what comes next, when the bot is the GM."""

from typing import Annotated, Any

from bot.engine.moves.declaration import By, move
from bot.engine.moves.params import Ask, Option, Pick
from bot.engine.play.between_missions import call_voters, voters, yet_to_vote
from bot.engine.play.turn import Turn
from bot.engine.state.vote import STAY
from bot.engine.text.labels import Refusal, Text, say


def _has_character(ask: Ask[Any]) -> Text | None:
    return None if ask.user in voters(ask.table, ask.rules.characters(ask.view)) else say("vote-join-first")


def _choices(ask: Ask[Any]) -> list[Option]:
    why_not = None if ask.rules.can_deploy(ask.view) else say("vote-nobody-fit")
    offers = ask.table.vote.offers.items()
    missions = [Option(id, offer.name, note=offer.note, why_not=why_not) for id, offer in offers]
    return [*missions, Option(STAY, say("vote-stay"), note=say("vote-stay.note"))]


@move(
    by=By.PLAYER,
    checks=[_has_character],
    group="next",
    button=True,
    timely=True,
    only_without_gm=True,
    between_missions=True,
)
def next_mission(turn: Turn[Any], choice: Annotated[str, Pick(_choices)]) -> None:
    assert turn.user is not None
    table, in_play = turn.table, turn.characters()
    voter, cast = voters(table, in_play)[turn.user], table.vote.cast
    if cast.get(voter) == choice:
        raise Refusal(say("vote-unchanged"))
    is_first_proposal = choice != STAY and all(other == STAY for other in cast.values())
    cast.pop(voter, None)
    cast[voter] = choice
    if choice == STAY:
        turn.title(say("votes-to-stay", name=in_play[voter]))
    else:
        turn.title(say("votes-for", name=in_play[voter], mission=table.vote.offers[choice].name))
    if awaited := yet_to_vote(table, in_play, turn.now):
        turn.tell(say("vote-awaited", names=[in_play[id] for id in awaited]))
    if is_first_proposal:
        call_voters(turn)
