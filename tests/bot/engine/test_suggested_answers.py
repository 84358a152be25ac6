"""A question to the GM, and the answer that the bot has ready for it."""

from typing import Annotated

import pytest
from pydantic import BaseModel

from bot.api import By, Call, Option, Pick, Prompt, Ruleset, Status, move, say
from bot.engine.moves.choices import suggestions
from bot.testkit import GM, Scene

ANN = 2


class Game(BaseModel):
    hidden: list[str] = []


class Question(Prompt):
    pass


@move(by=By.ANYONE)
def join(turn):
    turn.tell("What is out there?")
    turn.ask(Question(question=say("card-untitled")))


def truths(ask):
    return [Option(name, name, note=f"It is a {name}.") for name in ask.view.hidden]


@move(suggested=True)
def tell_truth(turn, question: Question, truth: Annotated[str, Pick(truths)]):
    turn.tell(f"It is a {truth}.")


class Oracle(Ruleset[Game, Game]):
    name, package, state = "oracle", "bot", Game

    def start(self, turn, scenario):
        turn.game.hidden = ["lurker", "drone"]

    def public_view(self, game):
        return Game()

    def gm_view(self, game):
        return game

    def status(self, view):
        return Status(say("card-untitled"), round=1)

    def characters(self, view):
        return {}

    def character(self, game, id):
        raise KeyError(id)

    def units(self, view):
        return []


@pytest.fixture
def scene():
    return Scene(Oracle())


def pinged(scene):
    return [event.block.user for event in scene.records[-1].events if isinstance(event.block, Call)]


def test_a_human_gm_is_asked_and_is_shown_what_each_suggestion_will_say(scene):
    assert "lurker" not in scene.play(ANN, "join")
    assert pinged(scene) == [GM]
    viewer = scene.viewer(GM)
    notes = [choice.note for choice in suggestions(viewer, viewer.inbox()[0])]
    assert notes == ["It is a lurker.", "It is a drone."]


def test_a_player_is_shown_no_suggestion(scene):
    scene.play(ANN, "join")
    assert not list(suggestions(scene.viewer(ANN), scene.viewer(GM).inbox()[0]))


def test_a_deadline_takes_the_first_suggestion_for_every_open_question(scene):
    scene.play(ANN, "join")
    scene.play(ANN, "join")
    assert scene.deadline().count("It is a lurker.") == 2
    assert not scene.campaign.prompts


@pytest.mark.parametrize(("field", "value"), [("bot_is_gm", True), ("gm_away_until", 2_000_000_000)])
def test_with_no_gm_at_hand_the_answer_is_on_the_same_card_and_nobody_is_pinged(scene, field, value):
    setattr(scene.campaign.table, field, value)
    assert "It is a lurker." in scene.play(ANN, "join")
    assert (scene.campaign.prompts, pinged(scene)) == ({}, [])


def test_a_question_with_nothing_to_suggest_stays_open(scene):
    scene.game.hidden = []
    scene.play(ANN, "join")
    scene.deadline()
    assert len(scene.campaign.prompts) == 1
