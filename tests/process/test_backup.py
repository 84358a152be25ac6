"""`fireteam backup` and `fireteam restore`, beside a real bot."""

import asyncio
import signal

from tests.db.databases import journal
from tests.process.conftest import check_log
from tests.process.running import HURRIED, answer, fireteam, narrate, open_table
from tests.standin import BotProcess


async def test_a_backup_is_taken_during_play_and_restored_only_once_the_bot_has_stopped(
    standin, url, tmp_path
):
    async with BotProcess(standin, HURRIED, tmp_path, FIRETEAM_DATABASE_URL=url) as bot:
        gm, _ = await open_table(standin)
        await narrate(gm, "Rain.")
        saving = asyncio.create_task(fireteam(bot, "backup", "monday"))
        while not saving.done():
            await narrate(gm, "More rain.")
            await asyncio.sleep(0.05)
        assert await saving == (0, "Saved to monday. Campaigns: 1.\n")
        refusal = "Cannot restore: a bot is using the database, so stop it first.\n"
        assert await fireteam(bot, "restore", "monday") == (1, refusal)
        await narrate(gm, "Sun.")
        played = await journal(url, gm.channel)
        await bot.kill()

        code, output = await fireteam(bot, "restore", "monday")
        assert code == 0 and "Restored from monday. Campaigns: 1." in output
        restored = await journal(url, gm.channel)
        assert 2 <= len(restored) < len(played) and restored == played[: len(restored)]
        kept = tmp_path / output.split("is kept in ")[1].strip()
        assert await journal(f"sqlite://{kept}", gm.channel) == played

        await bot.start()
        assert "✓" in await answer(standin, narrate(gm, "Snow.")), bot.output
        assert (await standin.message("Snow.")).channel is gm.channel
        assert len(await journal(url, gm.channel)) == len(restored) + 1
        assert await bot.kill(signal.SIGTERM) == 0
    check_log(bot)
