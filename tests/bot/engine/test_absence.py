"""A deadline plays absent characters, and answers what that play asks of them."""

from bot.api import By, Prompt, move, say
from bot.testkit import Scene
from tests.bot.engine.test_between_missions import ANN, BOB, Outpost


@move(by=By.ANYONE)
def join(turn):
    turn.game.squad.append(turn.user_name)
    turn.game.working.append(turn.user_name)
    turn.seat(turn.user_name)


class Supper(Prompt):
    def default(self, turn):
        turn.game.working.remove(self.owner)


@move()
def eat(turn, prompt: Supper):
    turn.game.working.remove(prompt.owner)


class Patrol(Outpost):
    package = "bot"

    def absent(self, turn, character):
        self.still_working.append(list(turn.game.working))
        turn.ask(Supper(question=say("card-untitled"), owner=character))

    def deadline(self, turn):
        turn.begin()


def test_one_absentees_question_is_answered_before_the_next_absentee_acts():
    scene = Scene(Patrol())
    scene.rules.still_working = []
    for user in (ANN, BOB):
        scene.play(user, "join")
    scene.game.mission = "farm"
    scene.deadline()
    assert scene.rules.still_working == [["P2", "P3"], ["P3"]]
