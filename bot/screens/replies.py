"""What one person is told after asking for a move."""

from bot.engine.choices import form_fields
from bot.engine.common.scheduling import GROUP as SCHEDULE
from bot.engine.draft import Draft
from bot.engine.moves import By, Move
from bot.engine.request import RoundInDoubt
from bot.engine.text import Refusal, Text, say
from bot.engine.typed import Order
from bot.screens import arrangements
from bot.screens.card import split
from bot.screens.controls import Verb, move_id
from bot.screens.inbox import inbox
from bot.screens.journal import readable
from bot.screens.look import Look, Speaker
from bot.screens.panel import gm_screen, inbox_button, panel
from bot.screens.screen import TEXT_LENGTH, Button, Colour, Screen, Style, in_rows, length, pages
from bot.snapshot import Written


def note(speaker: Speaker, reason: Text) -> Screen:
    return Screen(text=speaker.marked(reason), colour=Colour.REFUSAL)


def refused(look: Look, refusal: Refusal, order: Order | None = None, *, force: bool = False) -> Screen:
    """Why not, with the current controls. What was typed into a form is kept."""
    screen, stamp, buttons = note(look, refusal.reason), look.snapshot.row.version, []
    is_filled = order and any(param.name in order.given for param in form_fields(order.move))
    verb = Verb.GO if is_filled else Verb.PICK
    if order and isinstance(refusal, RoundInDoubt):
        control = move_id(verb, order.move, stamp, order.given, force=force)
        buttons.append(Button(look.plain(order.move.label), control, Style.GO))
    if order and refusal.waivable and look.viewer.is_gm:
        control = move_id(verb, order.move, stamp, order.given, force=True)
        buttons.append(Button(look.plain(say("do-it-anyway")), control, Style.DANGER))
    if order and is_filled:
        control = move_id(Verb.FORM, order.move, stamp, order.given, force=force)
        buttons.append(Button(look.plain(say("try-again")), control, Style.MAIN))
    if not (look.viewer.own or look.viewer.is_gm) and not (order and order.move.name == "join"):
        buttons.append(look.start(look.rules.moves["join"], style=Style.GO))
    screen.rows = [*in_rows(buttons + inbox_button(look)), look.main_buttons()]
    return screen


def has_secrets(look: Look, written: Written) -> bool:
    return len(readable(look, written)) > sum(event.to == "all" for event in written.record.events)


def receipt(look: Look, written: Written, draft: Draft | None) -> Screen:
    """What the card does not tell, above the screen that the reader is likely to want next."""
    title, body = split(readable(look, written))
    public = [event.block for event in written.record.events if event.to == "all"]
    secrets = look.lines(block for block in body if not any(block is shown for shown in public))
    told, *rest = pages([f"✓ **{look.marked(title)}**", *secrets])
    screen = _next(look, draft.move if draft else None, draft.ask.actor if draft else "")
    if screen is None or rest or length(told + screen.text) > TEXT_LENGTH - 2:
        more = [look.link(say("read-on"), "entry", written.number)] if rest else []
        # A card, which has the main buttons, follows directly.
        rows = in_rows(more + inbox_button(look)) + ([] if public else [look.main_buttons()])
        return Screen("", told, rows, Colour.SECRET if secrets else Colour.PRIVATE)
    screen.text = f"{told}\n\n{screen.text}"
    return screen


def _next(look: Look, move: Move | None, actor: str) -> Screen | None:
    viewer = look.viewer
    if move and move.group == SCHEDULE:
        return arrangements.schedule(look)
    if move and move.name == "orders":
        return arrangements.orders(look, actor)
    if move and move.answers and any(map(viewer.owns, viewer.inbox())):
        return inbox(look)
    if viewer.is_gm and move and move.by is By.CHARACTER and actor in viewer.actors:
        return panel(look, actor) if viewer.actors[actor].has_turn else gm_screen(look)
    return gm_screen(look) if viewer.is_gm else None
