"""A ruleset whose moves last until a test lets them end, by making a file. Worker processes import it."""

import os
import signal
import time
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel

from bot.api import By, Option, Pick, Refusal, Ruleset, Status, Words, checkpoint, move, say


class Game(BaseModel):
    faces: list[int] = []
    process: int = 0
    rolls_over_after: str = ""


def wait_for(file):
    while not Path(file).exists():
        checkpoint()
        Path(f"{file}.waiting").touch()
        time.sleep(0.005)


@move(by=By.ANYONE)
def join(turn):
    turn.tell("quick")


@move(by=By.ANYONE)
def think(turn, until: Annotated[str, Words(1000)], then: Annotated[str, Words()] = ""):
    turn.game.faces += turn.dice.pool(20)
    wait_for(until)
    if then == "die":
        os.kill(os.getpid(), signal.SIGKILL)
    if then == "refuse":
        raise Refusal(say("only-gm"), waivable=True)
    turn.game.faces.append(turn.dice.roll())
    turn.game.process = os.getpid()
    turn.tell("slow")


def slow_options(ask):
    wait_for(ask.args["until"])
    return [Option("a", "A")]


@move(by=By.ANYONE)
def choose(turn, until: Annotated[str, Words(1000)], option: Annotated[str, Pick(slow_options)]):
    turn.tell(option)


class Slow(Ruleset[Game, Game]):
    name, package, state = "slow", "bot", Game

    def start(self, turn, scenario):
        pass

    def public_view(self, game):
        return game

    def status(self, view):
        return Status(say("card-untitled"))

    def characters(self, view):
        return {}

    def character(self, game, id):
        raise KeyError(id)

    def units(self, view):
        return []

    def rollover(self, turn):
        if turn.game.rolls_over_after:
            wait_for(turn.game.rolls_over_after)
        turn.tell("rolled over")
