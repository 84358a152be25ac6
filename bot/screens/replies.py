"""What one person is told after asking for a move."""

from bot.engine.display.summary import headline
from bot.engine.moves.choices import form_fields
from bot.engine.moves.declaration import By
from bot.engine.moves.draft import Draft, MoveInput
from bot.engine.play.request import RoundInDoubt
from bot.engine.standard_moves.scheduling import GROUP as SCHEDULE
from bot.engine.text.labels import Refusal, Text, say
from bot.screens.card import split_title
from bot.screens.context import Renderer, ScreenContext
from bot.screens.controls import Verb
from bot.screens.pages import schedule
from bot.screens.pages.inbox import inbox
from bot.screens.pages.journal import readable
from bot.screens.pages.opponent import opponent
from bot.screens.pages.panel import gm_screen, inbox_button, panel
from bot.screens.pages.turn.overview import orders_of_turn, turn_orders
from bot.screens.screen import TEXT_LENGTH, Button, Colour, Screen, Style, in_rows, length, pages
from bot.snapshot import JournalEntry


def note(renderer: Renderer, reason: Text) -> Screen:
    return Screen(text=renderer.markdown(reason), colour=Colour.REFUSAL)


def refused(
    ctx: ScreenContext, refusal: Refusal, input: MoveInput | None = None, *, force: bool = False
) -> Screen:
    """The reason for a refusal, with the current controls. What was typed into a form is kept."""
    screen, buttons = note(ctx, refusal.reason), []
    is_filled = input and any(param.name in input.given for param in form_fields(input.move))
    verb = Verb.GO if is_filled else Verb.PICK
    if input and isinstance(refusal, RoundInDoubt):
        control = ctx.step(verb, input.move, input.given, force=force)
        buttons.append(Button(ctx.plain(input.move.label), control, Style.GO))
    if input and refusal.waivable and ctx.viewer.is_gm:
        control = ctx.step(verb, input.move, input.given, force=True)
        buttons.append(Button(ctx.plain(say("do-it-anyway")), control, Style.DANGER))
    if input and is_filled:
        control = ctx.step(Verb.FORM, input.move, input.given, force=force)
        buttons.append(Button(ctx.plain(say("try-again")), control, Style.MAIN))
    if not (ctx.viewer.own or ctx.viewer.is_gm) and not (input and input.move.name == "join"):
        buttons.append(ctx.start(ctx.rules.moves["join"], style=Style.GO))
    others = [main for main in ctx.main_buttons() if all(main.label != each.label for each in buttons)]
    screen.rows = [
        *in_rows(buttons + inbox_button(ctx) + (ctx.turn_link() if ctx.viewer.own else [])),
        others,
    ]
    return screen


def has_secrets(ctx: ScreenContext, entry: JournalEntry) -> bool:
    return len(readable(ctx, entry)) > len(entry.public_blocks)


def receipt(
    ctx: ScreenContext, entry: JournalEntry, draft: Draft | None, then: Screen | None = None
) -> Screen:
    """The private reply to a move: its secret lines, above the screen that the user likely wants next."""
    title, body = split_title(readable(ctx, entry))
    public = entry.public_blocks
    # The card may be off the screen, so a whole turn's receipt says what came of it.
    told_title = (then and headline(public)) or title
    secrets = ctx.lines(block for block in body if not any(block is shown for shown in public))
    told, *rest = pages([f"✓ **{ctx.markdown(told_title)}**", *secrets])
    screen = then or _next(ctx, draft)
    if screen is None or rest or length(told + screen.text) > TEXT_LENGTH - 2:
        more = [ctx.link(say("read-on"), "entry", entry.number)] if rest else []
        # A public move's card comes next and has the main buttons, so they are not repeated.
        rows = in_rows(more + inbox_button(ctx)) + ([] if public else [ctx.main_buttons()])
        return Screen("", told, rows, Colour.SECRET if secrets else Colour.PRIVATE)
    screen.text = f"{told}\n\n{screen.text}"
    return screen


def _next(ctx: ScreenContext, draft: Draft | None) -> Screen | None:
    viewer, move, actor = ctx.viewer, draft.move if draft else None, draft.ask.actor if draft else ""
    if move and move.group == SCHEDULE:
        return schedule.schedule(ctx)
    if move and move.name in ("change-plan", "plan-again", "set-intent") and viewer.status.round is not None:
        return opponent(ctx)
    if move and move.name == "orders":
        if draft and any(draft.ask.args["setting"] is type(order) for order in orders_of_turn(ctx, actor)):
            return turn_orders(ctx, actor)
        return schedule.orders(ctx, actor)
    if move and move.answers and any(map(viewer.owns, viewer.inbox())):
        return inbox(ctx)
    if viewer.is_gm and move and move.by is By.CHARACTER and actor in viewer.actors:
        return panel(ctx, actor) if viewer.actors[actor].has_turn else gm_screen(ctx)
    return gm_screen(ctx) if viewer.is_gm else None
