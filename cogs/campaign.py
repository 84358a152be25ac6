"""`/campaign`."""

from collections import Counter
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.client.commands import Choices, described, suggested
from bot.client.fireteam import Fireteam
from bot.client.guards.permissions import check_can_post, check_in_thread
from bot.client.reply import answering, language_of, name_of
from bot.engine.moves.names import ID_MARK, Names, find_option
from bot.engine.moves.params import Option
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.play.turn import Turn
from bot.engine.standard_moves.gms import check_organiser, rescue
from bot.engine.standard_moves.settings import CAMPAIGN_NAME_LIMIT
from bot.engine.state.campaign import Table
from bot.engine.text.catalogue import Catalogue, Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal, Text, named, one_line, say
from bot.screens.screen import Screen
from bot.summary import Summary
from cogs.base import Cog, slash
from db import store
from db.outages import UNAVAILABLE

Mirrorable = app_commands.AppCommandChannel | app_commands.AppCommandThread

_LANGUAGES = [
    app_commands.Choice(name=Translator(core_catalogue(), language)(named(language)), value=language.value)
    for language in Language
]
_GMS = [app_commands.Choice(name=described(f"gm-choice-{who}"), value=who) for who in ("me", "bot")]


def _scenarios(rules: AnyRuleset) -> list[Option]:
    return [Option(id, Text(f"scenario-{id}")) for id in rules.scenarios]


def _find(catalogue: Catalogue, what: str, options: list[Option], typed: str) -> Option:
    """By name, or by id as a person would type it."""
    return find_option(catalogue, Text(what), options + [Option(o.id, o.id, o.value) for o in options], typed)


def _server(interaction: discord.Interaction) -> int:
    if interaction.guild_id is None:
        raise Refusal(say("no-server"))
    return interaction.guild_id


def _check_manager(interaction: discord.Interaction) -> None:
    if not interaction.permissions.manage_guild:
        raise Refusal(say("only-manager"))


async def _may_create_in(interaction: discord.Interaction) -> int:
    guild, user = _server(interaction), interaction.user
    await check_can_post(interaction)
    role = await store.recall(f"creators:{guild}")
    has_role = role and isinstance(user, discord.Member) and user.get_role(int(role))
    if role and not (has_role or interaction.permissions.manage_guild):
        found = interaction.guild.get_role(int(role)) if interaction.guild else None
        raise Refusal(say("only-creators", role=found.name) if found else say("only-managers-create"))
    return guild


async def _check_mirror(interaction: discord.Interaction, channel: Mirrorable) -> None:
    sending = (
        "send_messages_in_threads" if isinstance(channel, app_commands.AppCommandThread) else "send_messages"
    )
    if channel.id == interaction.channel_id or channel.type.name in ("category", "forum", "media"):
        raise Refusal(say("mirror-same"))
    if not (channel.permissions.view_channel and getattr(channel.permissions, sending)):
        raise Refusal(say("mirror-not-yours"))
    await check_in_thread(interaction.client, channel.id, channel.type)


async def _own_campaigns(interaction: discord.Interaction) -> list[Option]:
    """The campaigns on this server whose head GM the user is. Those that share a name are numbered."""
    user = interaction.user.id
    found = [await Summary.of(row) for row in await store.on_server(interaction.guild_id or 0, user)]
    own = [each for each in found if each.table.gm == user]
    names = Counter(each.table.name for each in own)
    return [
        Option(
            f"{ID_MARK}{each.row.id}",
            each.table.name if names[each.table.name] == 1 else f"{each.table.name} ({number})",
            each.row,
        )
        for number, each in enumerate(own, 1)
    ]


async def _has_left(guild: discord.Guild, user: int) -> bool:
    try:
        await guild.fetch_member(user)
    except discord.NotFound:
        return True
    return False


class Campaigns(Cog):
    campaign = app_commands.Group(name="campaign", description=described("command-campaign"), guild_only=True)

    def _rulesets(self, language: Language) -> list[Option]:
        return [
            Option(name, Translator(rules.catalogue, language)(rules.label), rules)
            for name, rules in self.bot.referee.rulesets.items()
        ]

    def _ruleset(self, language: Language, typed: str) -> AnyRuleset:
        rules: AnyRuleset = _find(core_catalogue(), "ruleset", self._rulesets(language), typed).value
        return rules

    @slash(campaign)
    @app_commands.choices(language=_LANGUAGES, gm=_GMS)
    async def create(
        self,
        interaction: discord.Interaction,
        ruleset: str,
        name: app_commands.Range[str, 1, CAMPAIGN_NAME_LIMIT],
        language: str | None = None,
        scenario: str | None = None,
        gm: str = "me",
    ) -> None:
        async with answering(interaction) as reply:
            guild = await _may_create_in(interaction)
            rules = self._ruleset(reply.language, ruleset)
            reply.catalogue = rules.catalogue
            opening = _find(rules.catalogue, "scenario", _scenarios(rules), scenario).id if scenario else None
            if not one_line(name):
                raise Refusal(say("campaign-unnamed"))
            table = Table(name=one_line(name), language=Language(language or reply.language), gm=reply.user)
            if gm == "bot":
                if not rules.plays_without_gm:
                    raise Refusal(say("ruleset-needs-gm", name=rules.label))
                table.bot_is_gm, table.gm_name = True, name_of(interaction.user)
            played = await self.bot.referee.create(guild, reply.channel, rules, table, opening)
            await self.bot.dispatcher.tell(reply, played)

    @create.autocomplete("ruleset")
    async def _suggest_ruleset(self, interaction: discord.Interaction, typed: str) -> Choices:
        options = self._rulesets(language_of(interaction))
        fitting = (o for o in options if typed.strip().casefold() in f"{o.id} {o.label}".casefold())
        return suggested((str(option.label), option.id) for option in fitting)

    @create.autocomplete("scenario")
    async def _suggest_scenario(self, interaction: discord.Interaction, typed: str) -> Choices:
        language = language_of(interaction)
        try:
            rules = self._ruleset(language, interaction.namespace.ruleset or "")
        except Refusal:
            return []
        translate = Translator(rules.catalogue, language)
        return suggested(
            (translate(o.label), o.id) for o in Names(rules.catalogue, _scenarios(rules)).containing(typed)
        )

    @slash(campaign, "move-settings.help")
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "settings")

    @slash(campaign)
    async def seats(self, interaction: discord.Interaction) -> None:
        await self.show(interaction, "seats")

    @slash(campaign, file="content-file")
    async def content(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> None:
        async with answering(interaction) as reply:
            await (self.bot.files.upload(reply, file) if file else self.bot.dispatcher.show(reply, "content"))

    @slash(campaign)
    async def export(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.bot.files.export(reply)

    @slash(campaign)
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with answering(interaction) as reply:
            await self.bot.files.import_(reply, await _may_create_in(interaction), file)

    @slash(campaign)
    async def chronicle(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.bot.files.chronicle(reply)

    @slash(campaign)
    async def mirror(self, interaction: discord.Interaction, channel: Mirrorable | None = None) -> None:
        def tell(turn: Turn[Any]) -> None:
            turn.title(say("mirror-title" if channel else "mirror-stopped"))
            if channel:
                turn.tell(say("mirror-started", channel=str(channel.id)))

        async with answering(interaction) as reply:
            ctx = await self.bot.dispatcher.load_context(reply)
            check_organiser(ctx.table, reply.user)
            if channel:
                await _check_mirror(interaction, channel)
            await store.set_mirror(ctx.snapshot.row, channel.id if channel else None)
            played = await self.bot.referee.write_entry(
                reply.channel, reply.user, "mirror", tell, undoable=False
            )
            await self.bot.dispatcher.tell(reply, played)

    @slash(campaign, "move-archive.help")
    async def archive(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "archive")

    @slash(campaign, "move-reopen.help")
    async def reopen(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "reopen")

    @slash(campaign)
    async def delete(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            await self.bot.files.ask_to_delete(reply)

    @slash(campaign)
    async def bring(self, interaction: discord.Interaction, campaign: str) -> None:
        async with answering(interaction) as reply:
            await _may_create_in(interaction)
            if await store.load(reply.channel):
                raise Refusal(say("campaign-exists"))
            if not (options := await _own_campaigns(interaction)):
                raise Refusal(say("bring-none"))
            chosen = find_option(core_catalogue(), Text("group-campaign"), options, campaign)
            await self.bot.files.bring(reply, chosen.value)

    @bring.autocomplete("campaign")
    async def _suggest_campaign(self, interaction: discord.Interaction, typed: str) -> Choices:
        with suppress(*UNAVAILABLE):
            options = Names(core_catalogue(), await _own_campaigns(interaction)).containing(typed)
            return suggested((str(option.label), option.id) for option in options)
        return []

    @slash(campaign)
    async def rescue(self, interaction: discord.Interaction) -> None:
        async with answering(interaction) as reply:
            _check_manager(interaction)
            ctx = await self.bot.dispatcher.load_context(reply)
            gm, referee = ctx.table.gm, self.bot.referee
            gone = gm if interaction.guild and await _has_left(interaction.guild, gm) else None
            seen = await store.last_entry_at(ctx.snapshot.row, gm)
            action = partial(rescue, gone=gone, last_entry_at=seen)
            name = name_of(interaction.user)
            played = await referee.write_entry(
                reply.channel, reply.user, "rescue", action, undoable=False, user_name=name
            )
            await self.bot.dispatcher.tell(reply, played)

    @slash(campaign)
    async def creators(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        async with answering(interaction) as reply:
            _check_manager(interaction)
            limit = str(role.id) if role and not role.is_default() else ""
            await store.remember(f"creators:{_server(interaction)}", limit)
            told = say("only-creators", role=role.name) if role and limit else say("creators-anyone")
            await reply.private(Screen(text=reply.renderer.markdown(told)))


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Campaigns(bot))
