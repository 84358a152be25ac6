"""Playing a move or opening a page for a user, whether they used a button or a command."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import discord

from bot.client.announcer import Announcer
from bot.client.guards.permissions import check_can_post
from bot.client.reply import Reply, name_of
from bot.client.story import KeptPosts
from bot.engine.moves.choices import form_fields
from bot.engine.moves.confirming import needs_confirming
from bot.engine.moves.draft import MoveInput
from bot.engine.moves.params import Pick
from bot.engine.moves.viewer import Viewer
from bot.engine.play.request import Request, has_unseen_settings
from bot.engine.text.labels import Refusal, say
from bot.kit.policy.turns.offers import GROUP as TURN
from bot.referee import Played, Referee, Refused, Unfinished
from bot.screens.context import ScreenContext
from bot.screens.pages.routing import open_page
from bot.screens.pages.turn.overview import has_more_to_do, leads_to_turn
from bot.screens.picker import Picker
from bot.screens.replies import has_secrets, receipt, refused
from bot.snapshot import Snapshot


def input_for(name: str, given: Mapping[str, str | None]) -> Callable[[Viewer], MoveInput]:
    def input(viewer: Viewer) -> MoveInput:
        if name not in viewer.rules.moves:
            raise Refusal(say("control-expired"))
        return MoveInput(viewer.rules.moves[name], {key: value for key, value in given.items() if value})

    return input


class MoveDispatcher:
    def __init__(self, referee: Referee, announcer: Announcer) -> None:
        self.referee = referee
        self.announcer = announcer
        self.kept_posts = KeptPosts()

    def context(self, reply: Reply, snapshot: Snapshot) -> ScreenContext:
        return ScreenContext(snapshot, reply.user, reply.language, self.referee.now())

    async def load_context(self, reply: Reply) -> ScreenContext:
        snapshot = await self.referee.load(reply.channel)
        reply.catalogue = snapshot.rules.catalogue
        return self.context(reply, snapshot)

    async def show(self, reply: Reply, page: str, *args: str) -> None:
        ctx = await self.load_context(reply)
        try:
            screen = await open_page(ctx, page, args, self.referee.workers)
        except Refusal as refusal:
            screen = refused(ctx, refusal)
        await reply.private(screen)

    async def make(self, reply: Reply, input: Callable[[Viewer], MoveInput], **details: Any) -> None:
        """Play a move, or ask for the rest of it. `details` are those of a `Request`."""
        if unfinished := await self.attempt(reply, input, **details):
            await self.ask(reply, unfinished)

    async def attempt(
        self, reply: Reply, input: Callable[[Viewer], MoveInput], **details: Any
    ) -> Unfinished | None:
        await check_can_post(reply.interaction)
        request = Request(reply.user, name_of(reply.interaction.user), input, **details)
        outcome = await self.referee.play(reply.channel, request)
        if isinstance(outcome, Refused):
            ctx = self.context(reply, outcome.snapshot)
            screen = refused(ctx, outcome.refusal, outcome.input, force=request.force)
            asked = outcome.input
            # A turn that came with prose keeps the usual refusal, whose button reopens the form with it.
            if asked and asked.move.group == TURN and "story" not in asked.given and has_more_to_do(ctx):
                fresh = await open_page(ctx, "turn", [], self.referee.workers)
                screen = replace(fresh, text=f"⛔ {screen.text}\n\n{fresh.text}")
            await reply.private(screen)
        elif isinstance(outcome, Played):
            await self.tell(reply, outcome)
            await self.kept_posts.keep_if_expected(reply, outcome)
        else:
            return outcome
        return None

    async def ask(self, reply: Reply, unfinished: Unfinished) -> None:
        """Open the move's form if only that is left, and otherwise its picker."""
        draft = unfinished.draft
        if draft.move.group == TURN and (plan := draft.values.get("plan")):
            await self.show(reply, "turn-build", draft.ask.actor, plan)
            return
        picker = Picker(self.context(reply, unfinished.snapshot), draft)
        is_picking = bool(draft.missing and isinstance(draft.missing.spec, Pick))
        is_form_next = form_fields(draft.move) and not is_picking and not has_unseen_settings(draft)
        if not (is_form_next and not needs_confirming(draft) and await reply.form(picker.form(draft.values))):
            await reply.private(await self.referee.workers.read(picker.screen))

    async def undo(self, reply: Reply, number: int) -> None:
        await check_can_post(reply.interaction)
        await self.tell(reply, await self.referee.undo(reply.channel, reply.user, number))

    async def tell(self, reply: Reply, played: Played, *, in_public: bool = True) -> None:
        reply.has_played = True
        ctx = self.context(reply, played.snapshot)
        is_secret = has_secrets(ctx, played.entry)
        # Anyone can read the options of a command that is answered in public.
        is_command = reply.interaction.type is discord.InteractionType.application_command
        would_tell = is_command and played.draft and (is_secret or ctx.viewer.is_gm)
        await self.announcer.announce(played, reply.public if in_public and not would_tell else None)
        if played.draft and leads_to_turn(ctx, played.draft):
            then = await open_page(ctx, "turn", [], self.referee.workers)
            await reply.private(receipt(ctx, played.entry, played.draft, then))
        elif is_secret or not reply.is_answered:
            await reply.private(receipt(ctx, played.entry, played.draft))
