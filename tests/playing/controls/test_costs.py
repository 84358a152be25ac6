"""What a move costs, in counts."""

import logging

from db import models


async def test_a_move_is_three_statements_and_one_request_before_its_card_and_three_requests_in_all(
    mission, caplog
):
    picker, before = await mission.vega.click(mission.board, "Attack"), len(mission.env.http_requests)
    announce, statements = mission.bot.announcer.announce, []

    async def counting(*arguments):
        statements.extend(record.getMessage().split()[0] for record in caplog.records)
        await announce(*arguments)

    mission.bot.announcer.announce = counting
    with caplog.at_level(logging.DEBUG, "tortoise.db_client"):
        await mission.vega.click(picker, "Gleaner 1")
    assert statements == ["SELECT", "UPDATE", "INSERT"]
    card, receipt, board = mission.env.http_requests[before:]
    assert (card.method, card.path) == ("POST", f"/channels/{mission.channel.id}/messages")
    assert receipt.path.endswith("/callback") and board.method == "PATCH"


async def test_a_kill_with_return_fire_takes_under_2_5_kb_of_the_journal(mission):
    mission.dice += [4, 3, 6, 4, 6, 2, 5]
    await mission.vega.click(mission.board, "Attack", "Gleaner 1")
    entry = await models.Entry.get(number=4)
    assert len((entry.record + entry.undo_patch).encode()) <= 2560
