"""`/campaign`."""

import discord
from discord import app_commands

from bot.client.commands import Choices, described, suggested
from bot.client.desk import check_permissions
from bot.client.fireteam import Fireteam
from bot.client.reply import answering, language_of
from bot.engine.catalogue import Catalogue, Voice, core_catalogue
from bot.engine.common.settings import CAMPAIGN_NAME_LIMIT
from bot.engine.names import Names, the_one
from bot.engine.params import Option
from bot.engine.ruleset import AnyRuleset
from bot.engine.table import Table
from bot.engine.text import Language, Refusal, Text, named, one_line, say
from cogs.base import Cog

_LANGUAGES = [
    app_commands.Choice(name=Voice(core_catalogue(), language)(named(language)), value=language.value)
    for language in Language
]


def _scenarios(rules: AnyRuleset) -> list[Option]:
    return [Option(id, Text(f"scenario-{id}")) for id in rules.scenarios]


def _find(catalogue: Catalogue, what: str, options: list[Option], typed: str) -> Option:
    """By name, or by id as a person would type it."""
    return the_one(catalogue, Text(what), options + [Option(o.id, o.id, o.value) for o in options], typed)


class Campaigns(Cog):
    campaign = app_commands.Group(name="campaign", description=described("command-campaign"), guild_only=True)

    def _rulesets(self, language: Language) -> list[Option]:
        return [
            Option(name, Voice(rules.catalogue, language)(rules.label), rules)
            for name, rules in self.bot.referee.rulesets.items()
        ]

    def _ruleset(self, language: Language, typed: str) -> AnyRuleset:
        rules: AnyRuleset = _find(core_catalogue(), "ruleset", self._rulesets(language), typed).value
        return rules

    @campaign.command(description=described("command-create"))
    @app_commands.describe(
        ruleset=described("command-create.ruleset"),
        name=described("command-create.name"),
        language=described("command-create.language"),
        scenario=described("command-create.scenario"),
    )
    @app_commands.choices(language=_LANGUAGES)
    async def create(
        self,
        interaction: discord.Interaction,
        ruleset: str,
        name: app_commands.Range[str, 1, CAMPAIGN_NAME_LIMIT],
        language: str | None = None,
        scenario: str | None = None,
    ) -> None:
        async with answering(interaction) as reply:
            if interaction.guild_id is None:
                raise Refusal(say("no-server"))
            check_permissions(interaction)
            rules = self._ruleset(reply.language, ruleset)
            reply.catalogue = rules.catalogue
            opening = _find(rules.catalogue, "scenario", _scenarios(rules), scenario).id if scenario else None
            if not one_line(name):
                raise Refusal(say("campaign-unnamed"))
            table = Table(name=one_line(name), language=Language(language or reply.language), gm=reply.user)
            played = await self.bot.referee.create(interaction.guild_id, reply.channel, rules, table, opening)
            await self.bot.desk.tell(reply, played)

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
        voice = Voice(rules.catalogue, language)
        return suggested(
            (voice(o.label), o.id) for o in Names(rules.catalogue, _scenarios(rules)).containing(typed)
        )

    @campaign.command(description=described("move-settings.help"))
    async def settings(self, interaction: discord.Interaction) -> None:
        await self.make(interaction, "settings")


async def setup(bot: Fireteam) -> None:
    await bot.add_cog(Campaigns(bot))
