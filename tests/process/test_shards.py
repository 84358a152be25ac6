import asyncio

from tests.db.databases import empty_database, journal, make_due, sql
from tests.process.conftest import check_log
from tests.process.running import HURRIED, narrate, numbers, open_base, open_table
from tests.standin import BotProcess


async def test_two_processes_migrate_once_and_each_keeps_to_its_own_servers(standin, tmp_path):
    here, there = standin.channels[0], standin.open_elsewhere()
    async with empty_database("postgres", tmp_path) as url:
        shared = {"FIRETEAM_DATABASE_URL": url, "FIRETEAM_SHARD_COUNT": "2"}
        ours, theirs = (
            BotProcess(standin, HURRIED, tmp_path, FIRETEAM_SHARD_IDS=str((each.guild >> 22) % 2), **shared)
            for each in (here, there)
        )
        try:
            await asyncio.gather(ours.spawn(), theirs.spawn())
            await standin.until(lambda: standin.gateway.sessions == 2, within=30)
            applied = await sql(url, "SELECT name FROM tortoise_migrations")
            assert len(applied) == len({name for (name,) in applied}) > 0 and standin.syncs == 1
            await open_base(standin, channel=here)
            gm, _ = await open_base(standin, channel=there)

            # The other server is left with a card to post and a rollover due.
            standin.fail("POST", f"/channels/{there.id}/", 503, times=99)
            await narrate(gm, "Rain.")
            await asyncio.gather(ours.kill(), theirs.kill())
            standin.faults.clear()
            assert await make_due(url, there) and await make_due(url, here)
            await ours.start()
            await standin.until(lambda: numbers(standin, here) == [1, 2, 3])
            await asyncio.sleep(0.3)
            assert numbers(standin, there) == [1, 2] and len(await journal(url, there)) == 3

            await theirs.start()
            await standin.until(lambda: numbers(standin, there) == [1, 2, 3, 4])
            await standin.gateway.drop()
            await narrate(gm, "Sun.")
            assert (numbers(standin, here), numbers(standin, there)) == ([1, 2, 3], [1, 2, 3, 4, 5])
        finally:
            await asyncio.gather(ours.kill(), theirs.kill())
    check_log(ours)
    check_log(theirs)


async def test_an_expired_command_is_not_played_though_another_shard_resumed_before_its_own(
    standin, tmp_path
):
    here, _ = standin.channels[0], standin.open_elsewhere()
    gateway, resume, let_in = standin.gateway, standin.gateway._resume, asyncio.Event()

    async def resume_ours_last(socket, claim):
        if here.guild in gateway._sessions[claim["session_id"]].guilds:
            await let_in.wait()
        await resume(socket, claim)

    gateway._resume = resume_ours_last
    async with BotProcess(standin, HURRIED, tmp_path, FIRETEAM_SHARD_COUNT="2") as bot:
        await standin.until(lambda: gateway.sessions == 2, within=30)
        gm, _ = await open_table(standin)
        gm.patience = None
        await gateway.drop(None)
        await narrate(gm, "Discord said that this failed.")
        await gm.say("@Fireteam scene Rain.")
        await standin.until(lambda: "Resumed" in bot.output, within=30)
        await asyncio.sleep(3.1)
        let_in.set()
        await standin.message("Rain.")
        assert numbers(standin, here) == [1, 2]
    check_log(bot)
