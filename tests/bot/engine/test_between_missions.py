"""With the bot as GM, the players vote on the next mission, and global turns pass without a GM."""

from functools import partial

import pytest
from pydantic import BaseModel

from bot.api import By, Call, Option, Ruleset, Status, may_join, move, say
from bot.engine.play.clock import advance
from bot.engine.play.flow import play
from bot.testkit import GM, Scene

ANN, BOB, CID = 2, 3, 4
ORGANISER = GM
STAY = "Stay at base"


class Game(BaseModel):
    squad: list[str] = []
    working: list[str] = []
    is_fit: bool = True
    day: int = 1
    mission: str = ""


class Character(BaseModel):
    id: str
    name: str


@move(by=By.ANYONE, checks=[may_join])
def join(turn):
    turn.game.squad.append(turn.user_name)
    turn.game.working.append(turn.user_name)
    turn.seat(turn.user_name)


@move()
def rest(turn, me: Character):
    turn.game.working.remove(me.id)


@move(by=By.PLAYER)
def go_home(turn):
    turn.game.mission = ""
    turn.begin()


class Outpost(Ruleset[Game, Game]):
    name, package, state, plays_without_gm = "outpost", "bot", Game, True

    def start(self, turn, scenario):
        pass

    def public_view(self, game):
        return game

    def status(self, view):
        return Status(say("card-untitled"), 1 if view.mission else None, list(view.working))

    def characters(self, view):
        return {id: id for id in view.squad}

    def character(self, game, id):
        return Character(id=id, name=id)

    def units(self, view):
        return []

    def rollover(self, turn):
        turn.game.day += 1
        turn.game.working = list(turn.game.squad)
        turn.begin()

    def next_missions(self, turn):
        return [Option("farm", "Farm", note="Clear it"), Option("mill", "Mill")]

    def can_deploy(self, view):
        return view.is_fit and bool(view.squad)

    def start_next_mission(self, turn, id):
        turn.game.mission = id
        turn.begin()


def table_of(*players):
    scene = Scene(Outpost(), bot_is_gm=True)
    for user in players:
        scene.play(user, "join")
    return scene


def vote(scene, user, choice):
    return scene.play(user, "next-mission", choice=choice)


def deadline(scene):
    return scene._enter(lambda turn: play(turn, partial(advance, turn)), None, ())


def pinged(scene):
    return [event.block.user for event in scene.records[-1].events if isinstance(event.block, Call)]


def test_the_first_card_offers_the_missions():
    assert "🛸 Farm · Clear it\n🛸 Mill" in table_of().card()


def test_a_lone_player_leaves_at_once():
    scene = table_of(ANN)
    vote(scene, ANN, "Mill")
    assert scene.game.mission == "mill"


def test_the_squad_leaves_when_all_have_voted_and_the_others_are_pinged_once():
    scene = table_of(ANN, BOB, CID)
    assert "Yet to vote: P3, P4" in vote(scene, ANN, "Farm")
    assert pinged(scene) == [BOB, CID]
    vote(scene, BOB, "Mill")
    assert (scene.game.mission, pinged(scene)) == ("", [])
    vote(scene, CID, "Mill")
    assert (scene.game.mission, pinged(scene)) == ("mill", [ANN, BOB])


def test_a_tie_goes_to_the_earliest_vote():
    scene = table_of(ANN, BOB)
    vote(scene, BOB, "Mill")
    vote(scene, ANN, "Farm")
    assert scene.game.mission == "mill"


def test_a_vote_can_be_changed_but_not_repeated():
    scene = table_of(ANN, BOB)
    vote(scene, ANN, "Mill")
    assert scene.refused(ANN, "next-mission", choice="Mill") == "That is your vote already."
    vote(scene, ANN, "Farm")
    vote(scene, BOB, STAY)
    assert scene.game.mission == "farm"


def test_a_majority_for_staying_lets_one_turn_pass_and_the_vote_begins_again():
    scene = table_of(ANN, BOB, CID)
    for user, choice in [(ANN, "Farm"), (BOB, STAY), (CID, STAY)]:
        vote(scene, user, choice)
    deadline(scene)
    assert (scene.game.day, scene.game.mission) == (3, "")


def test_nobody_waits_for_the_vote_of_a_player_who_is_away():
    scene = table_of(ANN, BOB)
    vote(scene, ANN, "Farm")
    scene.play(BOB, "away", until="3 days")
    assert scene.game.mission == "farm"


def test_at_a_deadline_those_who_have_voted_decide():
    scene = table_of(ANN, BOB, CID)
    vote(scene, CID, "Mill")
    deadline(scene)
    assert (scene.game.day, scene.game.mission) == (1, "mill")


def test_the_third_deadline_with_no_vote_starts_the_first_mission_after_a_warning():
    scene = table_of(ANN)
    assert "leaves for" not in deadline(scene)
    assert "If nobody votes this turn, the squad leaves for Farm." in deadline(scene)
    deadline(scene)
    assert (scene.game.day, scene.game.mission) == (3, "farm")


def test_a_squad_with_nobody_fit_is_never_sent():
    scene = table_of(ANN)
    scene.game.is_fit = False
    assert "Nobody is fit" in scene.refused(ANN, "next-mission", choice="Farm")
    for _ in range(5):
        assert "leaves for" not in deadline(scene)
    assert (scene.game.day, scene.game.mission) == (6, "")


def test_a_global_turn_ends_when_everyone_has_worked_or_voted_to_stay():
    scene = table_of(ANN, BOB)
    scene.play(ANN, "rest")
    assert scene.game.day == 1
    vote(scene, BOB, STAY)
    assert scene.game.day == 2


def test_a_proposed_mission_keeps_the_turn_open_for_the_others_votes():
    scene = table_of(ANN, BOB)
    vote(scene, ANN, "Farm")
    scene.play(BOB, "rest")
    assert (scene.game.day, scene.game.mission) == (1, "")


def test_coming_home_offers_the_missions_again_and_pings_the_others():
    scene = table_of(ANN, BOB)
    vote(scene, ANN, "Farm")
    vote(scene, BOB, "Farm")
    assert "until the mission is over" in scene.refused(ANN, "next-mission", choice="Mill")
    assert "🛸 Mill" in scene.play(ANN, "go-home")
    assert pinged(scene) == [BOB]


@pytest.mark.parametrize("has_looked_in", [False, True])
def test_a_proposal_pings_again_only_a_player_who_has_answered_the_last_ping(has_looked_in):
    scene = table_of(ANN, BOB)
    vote(scene, ANN, "Farm")
    vote(scene, BOB, "Farm")
    scene.play(ANN, "go-home")
    if has_looked_in:
        scene.play(BOB, "set-gender", gender="feminine")
    vote(scene, ANN, "Mill")
    assert pinged(scene) == [BOB] * has_looked_in


@pytest.mark.parametrize("user", [ORGANISER, CID])
def test_only_players_vote(user):
    assert "no character" in table_of(ANN).refused(user, "next-mission", choice="Farm")


def test_the_player_of_a_dead_character_joins_again_once_the_mission_is_over():
    scene = table_of(ANN, BOB)
    vote(scene, ANN, "Farm")
    vote(scene, BOB, "Farm")
    scene.game.squad, scene.game.working = ["P3"], ["P3"]
    assert "when this mission is over" in scene.refused(ANN, "join")
    assert "P2, press Join" in scene.play(BOB, "go-home")
    assert pinged(scene) == [ANN]
    scene.play(ANN, "join")
    assert scene.game.squad == ["P3", "P2"]


def test_a_removed_player_does_not_join_again_unasked():
    scene = table_of(ANN)
    scene.play(ORGANISER, "remove-player", player="P2")
    assert "no longer yours" in scene.refused(ANN, "join")


def test_with_a_human_gm_there_is_no_vote_and_a_turn_waits():
    scene = Scene(Outpost())
    scene.play(ANN, "join")
    assert "whose GM is the bot" in scene.refused(ANN, "next-mission", choice="Farm")
    scene.play(ANN, "rest")
    assert scene.game.day == 1


def test_a_player_whose_character_lives_does_not_join_again():
    scene = table_of(ANN)
    assert "already" in scene.refused(ANN, "join")
    assert scene.game.squad == ["P2"]
