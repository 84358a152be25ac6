"""Turning a ruleset into a cog, whose commands are made from its moves' declarations."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.client.commands import Choices, described, suggested
from bot.client.fireteam import Fireteam
from bot.client.reply import answering
from bot.engine.moves.declaration import WHO, By, Move
from bot.engine.moves.draft import MoveInput
from bot.engine.moves.params import Flag, Number, Pick, Picture, Someone, Spec
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.moves.viewer import Viewer
from bot.engine.text.labels import Refusal, Text, say
from bot.engine.typed.arguments import read_arguments
from bot.engine.typed.reading import find_move
from bot.screens.autocomplete import suggest_moves, suggest_options
from bot.screens.context import ScreenContext
from cogs.base import Cog

Handler = Callable[[discord.Interaction, dict[str, str]], Awaitable[None]]
Suggester = Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]


@dataclass(frozen=True)
class Extension:
    """The `setup` of a ruleset's extension."""

    rules: AnyRuleset

    async def __call__(self, bot: Fireteam) -> None:
        await bot.add_cog(RulesetCog(bot, self.rules))


extension = Extension


class RulesetCog(Cog):
    def __init__(self, bot: Fireteam, rules: AnyRuleset) -> None:
        super().__init__(bot)
        self.__cog_name__ = f"ruleset:{rules.name}"
        self.rules = rules
        self.group = app_commands.Group(
            name=rules.name, description=self._described(rules.label), guild_only=True
        )
        for move in rules.moves.values():
            if move.slash and move.name != "move":
                self._add_move(move)
        self._add_any_move()

    async def cog_load(self) -> None:
        self.bot.tree.add_command(self.group)
        self.bot.referee.rulesets[self.rules.name] = self.rules

    async def cog_unload(self) -> None:
        self.bot.tree.remove_command(self.group.name)
        del self.bot.referee.rulesets[self.rules.name]

    def _add_move(self, move: Move) -> None:
        specs = {
            param.name: param.spec for param in move.params if not isinstance(param.spec, Picture | Someone)
        }
        options = {name: (_type_of(spec), self.rules.param_label(move, name)) for name, spec in specs.items()}
        picks = [name for name, spec in specs.items() if isinstance(spec, Pick)]
        if move.by is By.CHARACTER:
            options[WHO] = (str, Text("param-who"))
            picks.append(WHO)

        async def make(interaction: discord.Interaction, given: dict[str, str]) -> None:
            await self._make(interaction, lambda _: MoveInput(move, given))

        command = self._add(move.name, move.help, options, make)
        for name in picks:
            command.autocomplete(name)(self._suggester(partial(suggest_options, move, name)))

    def _add_any_move(self) -> None:
        async def make(interaction: discord.Interaction, given: dict[str, str]) -> None:
            def input(viewer: Viewer) -> MoveInput:
                found = find_move(viewer, given.get("name", "move"))
                who = {WHO: given[WHO]} if WHO in given else {}
                return read_arguments(
                    viewer, MoveInput(found.move, found.given | who), given.get("details", "")
                )

            if "name" in given or "move" in self.rules.moves:
                await self._make(interaction, input)
            else:
                async with answering(interaction) as reply:
                    self._check_ruleset((await self.bot.referee.load(reply.channel)).rules)
                    await self.bot.dispatcher.show(reply, "panel")

        options = {name: (str, Text(f"command-move.{name}")) for name in ("name", "details")}
        command = self._add("move", Text("command-move"), options | {WHO: (str, Text("param-who"))}, make)
        command.autocomplete("name")(self._suggester(lambda ctx, _, typed: suggest_moves(ctx, typed)))
        widest = max(self.rules.moves.values(), key=lambda move: move.any_unit)
        command.autocomplete(WHO)(self._suggester(partial(suggest_options, widest, WHO)))

    def _add(
        self, name: str, description: Text, options: Mapping[str, tuple[Any, Text]], handler: Handler
    ) -> app_commands.Command[Any, ..., None]:
        """Every option is optional, since whatever is left out is asked for with buttons."""

        async def callback(interaction: discord.Interaction, **values: object) -> None:
            await handler(interaction, _as_given(values.items()))

        first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_OR_KEYWORD)
        others = (
            inspect.Parameter(option, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for option, (kind, _) in options.items()
        )
        callback.__dict__["__signature__"] = inspect.Signature([first, *others])
        # discord.py would take a nested function for a method, and drop a parameter.
        callback.__qualname__ = callback.__name__
        app_commands.describe(**{option: self._described(label) for option, (_, label) in options.items()})(
            callback
        )
        command: app_commands.Command[Any, ..., None] = app_commands.Command(
            name=name, description=self._described(description), callback=callback
        )
        self.group.add_command(command)
        return command

    def _suggester(
        self, suggest: Callable[[ScreenContext, dict[str, str], str], Iterable[tuple[str, str]]]
    ) -> Suggester:
        async def complete(interaction: discord.Interaction, typed: str) -> Choices:
            ctx = await self.context(interaction)
            if ctx is None or ctx.rules is not self.rules:
                return []
            given = _as_given(interaction.namespace)
            return await self.bot.referee.workers.read(lambda: suggested(suggest(ctx, given, typed)))

        complete.__qualname__ = complete.__name__
        return complete

    async def _make(self, interaction: discord.Interaction, input: Callable[[Viewer], MoveInput]) -> None:
        def own_input(viewer: Viewer) -> MoveInput:
            self._check_ruleset(viewer.rules)
            return input(viewer)

        async with answering(interaction) as reply:
            await self.bot.dispatcher.make(reply, own_input)

    def _check_ruleset(self, rules: AnyRuleset) -> None:
        if rules is not self.rules:
            raise Refusal(say("other-ruleset", asked=self.rules.name, actual=rules.name))

    def _described(self, text: Text) -> app_commands.locale_str:
        return described(text, self.rules.catalogue)


def _type_of(spec: Spec) -> Any:
    if isinstance(spec, Number):
        return app_commands.Range[int, spec.least, spec.most]
    return bool if isinstance(spec, Flag) else str


def _as_given(values: Iterable[tuple[str, object]]) -> dict[str, str]:
    kept = ((name, value) for name, value in values if value is not None and value is not False)
    return {name: "1" if value is True else str(value) for name, value in kept}
