"""Whatever ends a round ends the one that it was meant for, and no other, in every ruleset."""

import pytest

from tests.playing.server import DAY, HOUR

RULESETS = ["ufo", "xcom", "psyphase"]
GMS_END = {"ufo": "end-round", "xcom": "end-block", "psyphase": "end-phase"}
PLAYERS_END = {"ufo": "pass", "xcom": "end-turn", "psyphase": "pass-turn"}
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


async def status(server):
    return (await server.snapshot()).viewer(server.gm.id).status


async def began(server):
    return (await server.snapshot()).campaign.began


@every_ruleset
async def test_schedule_now_sent_twice_ends_one_round_and_its_button_ends_the_next(server, ruleset):
    await server.start(ruleset, players=2)
    moments = [await began(server)]
    await server.gm.slash("schedule now")
    moments.append(await began(server))
    server.now += 5
    held_back = await server.gm.slash("schedule now")
    assert moments[0] < moments[1] == await began(server) and "earlier moment" in held_back
    await server.gm.click(held_back, "Roll over now")
    assert await began(server) > moments[1]


@every_ruleset
async def test_the_gms_command_racing_the_last_players_end_of_turn_skips_nothing(server, ruleset):
    await server.start(ruleset, players=1)
    await server.vega.slash(f"{ruleset} move", name=PLAYERS_END[ruleset])
    after = await began(server)
    assert after > 1
    assert "earlier moment" in await server.gm.slash(f"{ruleset} move", name=GMS_END[ruleset])
    await server.gm.say(f"@Fireteam {GMS_END[ruleset]}")
    assert await began(server) == after
    server.now += 30
    await server.gm.slash(f"{ruleset} move", name=GMS_END[ruleset])
    assert await began(server) > after


async def test_a_pass_that_races_the_deadline_does_not_give_up_the_next_round(mission):
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await mission.vega.slash("ufo pass")
    await mission.wait(DAY)
    assert "earlier moment" in await mission.rook.slash("ufo pass")
    assert "Yet to act: Vega, Rook" in mission.board
    # Vega had passed already, so hers can only be for the new round.
    await mission.vega.slash("ufo pass")
    assert "Yet to act: Rook" in mission.board


async def test_a_button_from_an_undone_round_does_not_end_the_restored_one(mission):
    await mission.gm.slash("ufo end-round")
    of_round_two = mission.card
    await mission.gm.click(await mission.gm.slash("undo"), "Undo it")
    version = await mission.version()
    assert (await mission.vega.click(of_round_two, "Pass")).private
    assert await mission.version() == version
    await mission.vega.click(mission.board, "Pass")
    assert "Yet to act: Rook" in mission.board


async def test_a_private_button_from_an_undone_round_does_not_end_the_restored_one(mission):
    gm, vega = mission.gm, mission.vega
    of_round_one = await gm.slash("gm")
    await gm.slash("ufo end-round")
    screen, panel = await gm.slash("gm"), await vega.click(mission.board, "All moves")
    await gm.click(await gm.slash("undo"), "Undo it")
    version = await mission.version()
    assert "earlier moment" in await gm.click(screen, "End the round")
    assert "earlier moment" in await vega.click(panel, "Pass")
    assert await mission.version() == version
    await gm.click(of_round_one, "End the round")
    assert (await status(mission)).round == 2


@every_ruleset
async def test_with_one_player_away_each_deadline_ends_at_most_one_round(server, ruleset):
    await server.start(ruleset, players=2)
    await server.gm.slash("schedule deadlines", rounds="24 hours")
    await server.rook.slash("orders", **{"away-until": "10 days"})
    for _ in range(3):
        before, moment = (await status(server)).round, await began(server)
        await server.wait(DAY)
        assert await began(server) > moment and (await status(server)).round <= before + 1


async def test_a_round_that_begins_with_only_the_away_standing_is_not_played_at_once(mission, monkeypatch):
    rules = (await mission.snapshot()).rules
    follow_orders = rules.absent

    def fall_while_following_orders(turn, character):
        follow_orders(turn, character)
        if turn.table.owner(character) == mission.vega.id:
            turn.game.operatives[character].health = 0

    monkeypatch.setattr(rules, "absent", fall_while_following_orders)
    await mission.gm.slash("schedule deadlines", rounds="24 hours")
    await mission.rook.slash("orders", **{"away-until": "10 days"})
    await mission.wait(DAY)
    now = await status(mission)
    assert (now.round, list(now.awaited)) == (2, (await mission.snapshot()).viewer(mission.rook.id).own)


@every_ruleset
@pytest.mark.parametrize("has_schedule", [False, True])
async def test_the_board_is_brought_up_to_date_when_an_absence_ends(server, ruleset, has_schedule):
    await server.start(ruleset, players=2)
    if has_schedule:
        await server.gm.slash("schedule deadlines", rounds="10 days")
    await server.rook.slash("orders", **{"away-until": "2 days"})
    await server.wait(2 * DAY - 1)
    assert "Away: Rook" in server.board
    await server.wait(1)
    assert "Away" not in server.board and "Yet to act: Vega, Rook" in server.board
    assert "Rook is back" in server.card and server.card.message.content == f"<@{server.rook.id}>"
    version = await server.version()
    await server.wait(HOUR)
    assert await server.version() == version


async def test_a_deadline_takes_the_default_of_an_open_soak(server):
    await server.start("xcom", players=2)
    await server.gm.slash("schedule deadlines", rounds="24 hours")
    server.dice += [1] * 4
    await server.gm.slash("xcom move", name="harm", details="vega 12")
    prompts = (await server.snapshot()).campaign.prompts
    (soak,) = [id for id, pending in prompts.items() if pending.kind == "Wounded"]
    await server.wait(DAY)
    assert soak not in (await server.snapshot()).campaign.prompts
    assert any("Vega has not answered, so the default applies" in card for card in server.cards[-3:])


async def win(server, ruleset):
    """Defeat every alien, past the rules, and let the ruleset notice."""

    def defeat_the_aliens(turn):
        # Only a mission with no objectives asks the GM before it ends.
        mission = turn.rules.current_mission(turn.game)
        mission.goals.objectives, mission.script.triggers = {}, []
        if ruleset == "ufo":
            for enemy in turn.game.enemies.values():
                enemy.health = 0
        elif ruleset == "xcom":
            turn.game.units = {id: unit for id, unit in turn.game.units.items() if not unit.alien}
        else:
            turn.game.models = {id: model for id, model in turn.game.models.items() if model.operative}

    await server.bot.referee.write_entry(server.channel.id, server.gm.id, "test", defeat_the_aliens)
    await server.gm.slash(f"{ruleset} move", name="secret-roll", details="d6")


@every_ruleset
async def test_a_victory_that_the_gm_does_not_answer_ends_at_the_deadline(server, ruleset):
    await server.start(ruleset, players=2)
    await server.gm.slash("schedule set", when="daily at 20:00")
    await win(server, ruleset)
    assert (await status(server)).round == 1
    await server.wait(DAY)
    assert "Debrief" in server.card and "Success" in server.card
    assert (await status(server)).round is None and (await server.snapshot()).row.next_due > server.now


@every_ruleset
async def test_a_mission_that_a_deadline_decides_ends_at_the_next_one(server, ruleset):
    def make_this_the_last_round(turn):
        mission = turn.rules.current_mission(turn.game)
        mission.goals.last_round, mission.script.asks_gm = 1, True

    await server.start(ruleset, players=2)
    await server.gm.slash("schedule deadlines", rounds="24 hours")
    await server.bot.referee.write_entry(server.channel.id, server.gm.id, "test", make_this_the_last_round)
    for seconds in (DAY, 0) * 3:
        await server.wait(seconds)
    assert (await server.snapshot()).campaign.game.last_mission.ending == "out_of_time"


async def test_a_deadline_that_has_nothing_to_end_is_not_repeated(server):
    await server.start("xcom")
    await server.gm.slash("schedule deadlines", rounds="24 hours")
    await server.wait(DAY)
    assert "waits for the GM" in server.card and (await server.snapshot()).row.next_due is None
    await server.seat(server.vega)
    assert (await server.snapshot()).campaign.table.schedule.timer.due == server.now + DAY


async def test_whoever_ended_the_last_round_is_held_back_only_briefly(server):
    await server.start("ufo", players=1)
    await server.vega.slash("ufo pass")
    server.now += 2
    held_back = await server.vega.slash("ufo pass")
    assert "earlier moment" in held_back and held_back.buttons.count("Pass") == 1
    server.now += 8
    await server.vega.slash("ufo pass")
    assert (await status(server)).round == 3


async def test_whoever_has_played_in_the_new_round_is_never_held_back(mission):
    await mission.gm.slash("ufo end-round")
    await mission.gm.slash("ufo move", name="scene", details="Rain")
    await mission.gm.slash("ufo end-round")
    assert (await status(mission)).round == 3
