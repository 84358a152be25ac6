"""Three players and no GM, who look in only when pinged, and press only the first button of `/turn`."""

import pytest

from db.connection import database
from tests.benchmarks.tables import RULESETS
from tests.benchmarks.visits import FirstButtonTable


async def tally_of(tmp_path, ruleset, mission):
    async with database(f"sqlite://{tmp_path / 'test.sqlite3'}"):
        return await FirstButtonTable(RULESETS[ruleset], channel=1).play_mission(mission)


@pytest.mark.parametrize("ruleset", RULESETS)
async def test_they_finish_first_contact_with_few_visits_and_few_cards(tmp_path, ruleset):
    tally = await tally_of(tmp_path, ruleset, "first-contact")
    assert not tally["stalled"]
    assert tally["visits"] <= 1.5 * tally["turns"] and tally["cards"] <= 6 * tally["rounds"]


async def test_an_ally_that_a_player_controls_holds_nobody_up(tmp_path):
    assert not (await tally_of(tmp_path, "psyphase", "pumping-station"))["stalled"]
