from fractions import Fraction
from typing import Annotated

from pydantic import BaseModel

from bot import api
from bot.api import Ask, By, Option, Pick, Turn, move, say
from cogs.ruleset import extension


class Fighter(BaseModel):
    id: str
    name: api.Label
    health: int = 3


class Game(BaseModel):
    squad: dict[str, Fighter] = {}
    aliens: list[Fighter] = []


@move(by=By.ANYONE, checks=[api.may_join])
def join(turn: Turn[Game], name: api.NewName = "") -> None:
    me = Fighter(id=turn.new_id(), name=name or turn.user_name)
    turn.game.squad[me.id] = me
    turn.seat(me.id)
    turn.title(say("joins", name=me.name))


def targets(ask: Ask[Game]) -> list[Option]:
    return [Option(alien.id, alien.name, alien) for alien in ask.view.aliens if alien.health]


@move(button=True, odds=lambda ask: api.Odds(Fraction(1, 2)))
def shoot(turn: Turn[Game], me: Fighter, target: Annotated[Fighter, Pick(targets)]) -> None:
    turn.title(say("shoots", name=me.name, target=target.name))
    die = turn.dice.roll(6)
    turn.show(api.Roll(str(die)))
    target.health -= die >= 4


class Holdout(api.Ruleset[Game, Game]):
    name = package = "holdout"
    state = Game

    def start(self, turn: Turn[Game], scenario: str | None) -> None:
        turn.game.aliens.append(Fighter(id=turn.new_id(), name=say("alien")))

    def status(self, view: Game) -> api.Status:
        return api.Status(self.label)

    def characters(self, view: Game) -> dict[str, api.Label]:
        return {id: fighter.name for id, fighter in view.squad.items()}

    def character(self, game: Game, id: str) -> Fighter:
        return game.squad[id]

    def units(self, view: Game) -> list[api.Unit]:
        everyone = [*view.squad.values(), *view.aliens]
        return [api.Unit(one.id, one.name, [api.Track(say("health"), one.health, 3)]) for one in everyone]

    def public_view(self, game: Game) -> Game:
        return game


setup = extension(Holdout())
