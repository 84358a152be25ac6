"""The policy's small test ruleset, at a table in simcord."""

import discord

from bot.engine.state.campaign import Table
from bot.engine.text.labels import Language
from tests.bot.kit.policy.scenes import RULES, corridor


async def open_corridor(server, *aliens, played_by="bot", players=1, has_phases=False, **operative):
    """The aliens are as in `corridor`. Each operative has the fields in `operative`."""
    plain_bot = server.new_bot

    def new_bot():
        plain_bot().referee.rulesets[RULES.name] = RULES
        return server.bot

    def set_stage(turn):
        turn.game.units, turn.game.has_phases = stage.game.units, has_phases

    def equip(turn):
        for unit in turn.game.side(False):
            turn.game.units[unit.id] = unit.model_copy(update=operative)

    server.new_bot, referee, channel = new_bot, server.bot.referee, server.channel.id
    referee.rulesets[RULES.name] = RULES
    stage = corridor(*aliens, played_by=played_by, players=())
    table = Table(name="Test", language=Language.EN, gm=server.gm.id, options=stage.campaign.table.options)
    await referee.create(server.guild.id, channel, RULES, table, None)
    await referee.write_entry(channel, None, "test", set_stage)
    for person in (server.vega, server.rook)[:players]:
        await person.slash("join")
    await referee.write_entry(channel, None, "test", equip)
    return server


async def game_of(server):
    return (await server.snapshot()).campaign.game


async def forged_click(person, control):
    """Use a control that the person was never shown."""
    server, view = person.server, discord.ui.View()
    view.add_item(discord.ui.Button(label="Forged", custom_id=control)).stop()
    await server.bot.get_channel(server.channel.id).send(embed=discord.Embed(title="Forged"), view=view)
    return await person.click(server.posts[-1], "Forged")
