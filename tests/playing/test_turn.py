"""`/turn`: a whole turn from one private screen."""

from bot.engine.moves.declaration import WHO
from bot.kit.policy.candidates import Step
from bot.kit.policy.turns.offers import Offer
from bot.screens.controls import Verb, move_id
from tests.bot.kit.policy.scenes import RULES
from tests.playing.corridor import forged_click, game_of, open_corridor

GUARD = 4, "guard"


async def first_button(person):
    screen = await person.slash("turn")
    return await person.click(screen, screen.buttons[0])


async def operatives(server):
    return (await game_of(server)).side(False)


async def change(server, id, **fields):
    def edit(turn):
        turn.game.units[id] = turn.game.units[id].model_copy(update=fields)

    await server.bot.referee.write_entry(server.channel.id, None, "test", edit)


def pinged(server, card):
    return [person.name for person in server.people.values() if f"<@{person.id}>" in card.message.content]


async def test_the_first_button_plays_the_suggested_turn_on_one_card_and_ends_it(server):
    await open_corridor(server, GUARD, players=2)
    screen = await server.vega.click(server.board, "My turn")
    assert screen.private and "`1` To 2, attacks Grub A" in screen and screen.embed.image.url
    assert screen.buttons[:2] == ["Play 1 (suggested)", "Play 2"]
    cards = len(server.cards)
    server.dice += [6]
    after = await server.vega.click(screen, "Play 1")
    assert len(server.cards) == cards + 1 and "My turn" in server.card.buttons
    assert "walks to 2" in server.card and "shoots Grub A" in server.card
    assert "Nothing is awaited of you" in after and "Yet to act: Rook" in after


async def test_a_turn_can_be_given_a_few_lines(server):
    await open_corridor(server, GUARD, players=2)
    form = await server.vega.click(await server.vega.slash("turn"), "✍ Play 1")
    await server.vega.submit(form, story="I hold my breath.")
    assert "I hold my breath." in server.card and "shoots Grub A" in server.card


async def test_a_turn_that_only_walks_ends_too(server):
    await open_corridor(server, GUARD, players=2)
    await server.vega.click(await server.vega.slash("turn"), "Play 2")
    assert "shoots" not in server.card and "Yet to act: Rook" in server.board


async def test_each_player_is_pinged_once_when_their_turn_comes_and_is_told_what_befell_them(server):
    await open_corridor(server, GUARD, players=2)
    cards = len(server.cards)
    server.dice += [1, 1, 6]
    for person in (server.vega, server.rook):
        await first_button(person)
    await server.wait(0)
    assert [pinged(server, card) for card in server.cards[cards:]] == [[], [], ["Vega", "Rook"]]
    assert "Open" not in server.card.buttons
    screen = await server.vega.click(server.card, "My turn")
    assert "3 → 2" in screen and "▸ Grub A shoots Vega" in screen
    assert "Grub A shoots" not in await server.rook.slash("turn")


async def test_of_two_players_who_go_for_one_target_the_second_loses_nothing(server):
    await open_corridor(server, GUARD, (30, "guard"), players=2)
    await change(server, "a", health=1)
    screens = [await person.slash("turn") for person in (server.vega, server.rook)]
    server.dice += [6]
    await server.vega.click(screens[0], "Play 1")
    answer = await server.rook.click(screens[1], "Play 1")
    assert "Your target is out of the fight" in answer and "Play 1 (suggested)" in answer.buttons
    assert [(unit.at, unit.done) for unit in await operatives(server)] == [(2, True), (0, False)]


async def test_a_screen_from_an_earlier_round_or_a_finished_turn_plays_nothing(server):
    await open_corridor(server, GUARD, players=2)
    screens = [await server.vega.slash("turn") for _ in range(2)]
    server.dice += [1, 1, 1]
    await server.vega.click(await server.vega.slash("turn"), "Play 2")
    version = await server.version()
    assert "You have no turn to play now" in await server.vega.click(screens[0], "Play 1")
    assert await server.version() == version
    await first_button(server.rook)
    await server.wait(0)
    version = await server.version()
    assert "Play 1 (suggested)" in (await server.vega.click(screens[1], "Play 1")).buttons
    assert await server.version() == version


async def test_a_screen_from_before_an_enemy_appeared_is_shown_afresh(server):
    await open_corridor(server, 30)
    screen = await server.vega.slash("turn")
    await change(server, "a", at=4)
    answer = await server.vega.click(screen, "Play 1")
    assert "Things have changed" in answer and "attacks Grub A" in answer


async def test_a_new_contact_stops_the_turn_and_asks(server):
    await open_corridor(server, (6, "guard"))
    answer = await server.vega.click(
        await server.vega.slash("turn"), "Build my own", "1 · Walk: 2", "Play this"
    )
    assert "New contact" in server.card and "`1` To 2, attacks Grub A" in answer
    assert (await game_of(server)).block == 0


async def test_a_turn_is_built_step_by_step_and_nothing_is_played_before_the_end(server):
    await open_corridor(server, (3, "guard"), GUARD, players=2)
    version = await server.version()
    screen = await server.vega.click(await server.vega.slash("turn"), "Build my own", "2 · Walk: 1")
    screen = await server.vega.click(screen, "Shoot: Grub B")
    assert "✓ Walk: 1\n✓ Shoot: Grub B" in screen and await server.version() == version
    await server.vega.click(screen, "Play this turn")
    assert "walks to 1" in server.card and "shoots Grub B" in server.card


async def test_steps_can_be_typed_into_the_builder(server):
    await open_corridor(server, GUARD, players=2)
    form = await server.vega.click(await server.vega.slash("turn"), "Build my own", "Type it")
    screen = await server.vega.submit(form, steps="walk 9")
    assert "⛔" in screen and "✓" not in screen
    screen = await server.vega.submit(await server.vega.click(screen, "Type it"), steps="walk 1")
    assert "✓ Walk: 1" in screen and "To 1, attacks Grub A" in screen


async def test_moves_typed_with_and_are_one_turn(server):
    await open_corridor(server, (3, "guard"), GUARD, players=2)
    await server.vega.say("I creep up. @Fireteam walk to 1, and then shoot grub b")
    assert "walks to 1" in server.card and "shoots Grub B" in server.card
    version = await server.version()
    await server.rook.say("@Fireteam walk to 1 and shoot grub b?")
    await server.rook.say("@Fireteam walk to 1 and shoot")
    assert await server.version() == version


async def test_a_plan_can_hold_only_its_own_operatives_moves(server):
    await open_corridor(server, GUARD, players=2)
    vega, rook = await operatives(server)
    snapshot = await server.snapshot()
    for step in (Step("bot-plays", {}), Step("play-turn", {})):
        given = {WHO: vega.id, "plan": Offer(steps=[step], enemies=1).dump()}
        control = move_id(Verb.GO, RULES.moves["play-turn"], snapshot.row.version, given)
        assert len(control) <= 100 and "⛔" in await forged_click(server.vega, control)
    assert "not your character" in await forged_click(server.vega, f"ft|turn-build|{rook.id}")
    assert await server.version() == snapshot.row.version


async def test_the_same_visit_settles_the_aliens_turn(server):
    await open_corridor(server, GUARD, shields=1)
    assert "When hit: Use a shield" in await server.vega.slash("turn")
    server.dice += [1, 6]
    await first_button(server.vega)
    await server.wait(0)
    (vega,) = await operatives(server)
    assert (vega.health, vega.shields, (await game_of(server)).block) == (3, 0, 2)


async def test_a_player_who_wants_to_be_asked_finds_the_decision_first_with_its_answer(server):
    await open_corridor(server, GUARD, shields=1)
    orders = await server.vega.click(await server.vega.slash("turn"), "Standing answers", "Ask me")
    assert "When hit: Ask me" in await server.vega.click(orders, "My turn")
    server.dice += [1, 6]
    await first_button(server.vega)
    await server.wait(0)
    screen = await server.vega.slash("turn")
    assert "You are hit" in screen and screen.buttons[0] == "💡 Shield"
    assert "Play 1 (suggested)" in (await server.vega.click(screen, screen.buttons[0])).buttons


async def test_stored_steps_wait_for_their_phase_and_survive_a_restart_with_no_ping(server):
    await open_corridor(server, GUARD, players=2, has_phases=True)
    cards = len(server.cards)
    after = await first_button(server.vega)
    assert "shoots" not in server.card and "Still to come, each in its phase: Shoot: Grub A" in after
    await server.restart()
    server.dice += [6, 6, 1]
    await first_button(server.rook)
    await server.wait(0)
    shots = server.cards[cards + 2]
    assert "Vega shoots Grub A" in shots and shots.text.count("shoots Grub A") == 2
    assert [pinged(server, card) for card in server.cards[cards:]] == [[], [], [], ["Vega", "Rook"]]
    assert (await game_of(server)).units["a"].health == 1


async def test_a_restart_between_phases_plays_each_stored_step_once(server, monkeypatch):
    await open_corridor(server, GUARD, has_phases=True)
    with monkeypatch.context() as patch:
        patch.setattr("bot.client.announcer.is_bot_due", lambda *_: False)
        await first_button(server.vega)
    assert (await game_of(server)).phase == 1
    for _ in range(2):
        await server.restart()
        await server.wait(5)
    assert sum(card.text.count("Vega shoots") for card in server.cards) == 1


async def test_a_plan_can_be_changed_or_cancelled_until_it_is_played(server):
    await open_corridor(server, (3, "guard"), GUARD, players=2, has_phases=True)
    after = await first_button(server.vega)
    cards = len(server.cards)
    after = await server.vega.click(after, "Build my own", "Shoot: Grub B", "Play this turn")
    assert "Shoot: Grub B" in after and len(server.cards) == cards
    await server.vega.click(after, "Cancel my plan")
    await first_button(server.rook)
    await server.wait(0)
    assert "Yet to act: Vega" in server.board and pinged(server, server.cards[cards]) == ["Vega"]


async def plan_one_shot_each_at_a_dying_alien(server):
    await change(server, "a", health=1)
    server.dice += [6, 1, 1]
    for person in (server.vega, server.rook):
        await first_button(person)
    await server.wait(0)
    return server.cards[-2]


async def test_a_step_that_has_become_impossible_takes_the_next_best_of_its_kind(server):
    await open_corridor(server, (3, "guard"), GUARD, players=2, has_phases=True)
    card = await plan_one_shot_each_at_a_dying_alien(server)
    assert "next best Shoot instead" in card and "Rook shoots Grub B" in card


async def test_or_is_dropped_if_its_player_prefers(server):
    await open_corridor(server, (3, "guard"), GUARD, players=2, has_phases=True)
    await server.rook.click(await server.rook.slash("turn"), "Standing answers", "Drop it")
    card = await plan_one_shot_each_at_a_dying_alien(server)
    assert "is no longer possible" in card and "Rook shoots" not in card


async def test_no_suggestion_changes_when_an_unseen_alien_moves(server):
    await open_corridor(server, GUARD, 5)
    seen = set()
    for square in (5, 6, 30):
        await change(server, "b", at=square)
        screen = await server.vega.slash("turn")
        seen.add((screen.everything, (await server.vega.click(screen, "Build my own")).everything))
    assert len(seen) == 1


async def test_without_a_character_or_a_policy_it_opens_what_there_is(server):
    await open_corridor(server, GUARD)
    assert "Join" in (await server.watcher.slash("turn")).buttons
    assert "Act for…" in (await server.gm.slash("turn")).buttons
