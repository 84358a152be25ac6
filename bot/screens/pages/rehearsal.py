"""The GM's screens for a rehearsal: choosing the mission, watching its progress, and the report."""

from dataclasses import dataclass

from bot.engine.display.drawing import Drawing
from bot.engine.display.markdown import bar
from bot.engine.moves.choices import note_of
from bot.engine.standard_moves.gms import check_gm
from bot.engine.text.labels import Label, Refusal, Text, say
from bot.kit.missions.ruleset import MissionRuleset
from bot.kit.missions.starting import plan_options
from bot.kit.rehearsal.sandbox import Rules
from bot.kit.rehearsal.setup import missions_in
from bot.screens.context import Renderer, ScreenContext, clamp_page
from bot.screens.controls import page_id
from bot.screens.screen import MENU_LENGTH, Button, Colour, Item, Menu, Row, Screen, Style, Upload, batched

RUNS = 100
MINUTES = 10
"""Discord lets an answer be edited for 15."""


@dataclass(frozen=True, slots=True)
class Findings:
    """A finished rehearsal, as a worker process hands it over."""

    title: Text
    lines: list[Label]
    picture: Drawing
    typical_win: int | None
    typical_loss: int | None


def rehearse_button(ctx: ScreenContext) -> list[Button]:
    can_rehearse = ctx.viewer.is_gm and isinstance(ctx.rules, MissionRuleset)
    return [ctx.link(say("rehearse"), "rehearse")] if can_rehearse else []


def rules_to_rehearse(ctx: ScreenContext) -> Rules:
    """Only a GM may rehearse, since a report tells of hidden enemies."""
    check_gm(ctx.table, ctx.viewer.user)
    if not isinstance(ctx.rules, MissionRuleset):
        raise Refusal(say("rehearsal-unsupported"))
    return ctx.rules


def choice(ctx: ScreenContext, page: str = "") -> Screen:
    rules, game = rules_to_rehearse(ctx), ctx.snapshot.campaign.game
    plans = plan_options(missions_in(rules.library(game)), game.played)
    is_on_mission = rules.current_mission(game) is not None
    if not (plans or is_on_mission):
        raise Refusal(say("rehearsal-nothing"))
    lines = [say("rehearsal-intro", runs=RUNS, minutes=MINUTES)]
    rows: list[Row] = []
    if is_on_mission:
        rows.append([ctx.link(say("rehearsal-present"), "rehearse-now", style=Style.MAIN)])
        lines += [say("rehearsal-after-withdrawing")] * bool(plans)
    items = [
        Item(ctx.plain(plan.label), page_id("rehearse-now", plan.id), ctx.plain(note_of(plan) or ""))
        for plan in plans
    ]
    menus = batched(items, MENU_LENGTH)
    at = clamp_page(page, menus)
    rows += (Menu(ctx.plain(say("rehearsal-planned")), each) for each in menus[at : at + 1])
    rows.append([*ctx.page_buttons(at, len(menus), "rehearse"), ctx.link(say("gm-screen"), "gm")])
    return Screen(ctx.markdown(say("rehearse")), "\n\n".join(map(ctx.markdown, lines)), rows, Colour.SECRET)


def progress(renderer: Renderer, done: int) -> Screen:
    lines = (
        say("rehearsal-progress", bar=bar(done, RUNS), done=done, runs=RUNS),
        say("rehearsal-progress-note"),
    )
    return _with_cancel(renderer, "\n".join(map(renderer.markdown, lines)))


def already_running(renderer: Renderer) -> Screen:
    return _with_cancel(renderer, renderer.markdown(say("rehearsal-running")))


def _with_cancel(renderer: Renderer, text: str) -> Screen:
    cancel = renderer.link(say("rehearsal-cancel"), "rehearse-cancel", style=Style.DANGER)
    return Screen(renderer.markdown(say("rehearse")), text, [[cancel]], Colour.SECRET)


def stopped(renderer: Renderer, why: Text) -> Screen:
    return Screen(renderer.markdown(say("rehearse")), renderer.markdown(why), [_onward(renderer)])


def report(renderer: Renderer, findings: Findings, seed: int, done: int) -> Screen:
    runs = {"rehearsal-read-win": findings.typical_win, "rehearsal-read-loss": findings.typical_loss}
    readers = [renderer.link(say(key), "rehearse-read", seed, run) for key, run in runs.items() if run]
    cut_short = [say("rehearsal-cut-short", done=done, runs=RUNS)] * (done < RUNS)
    return Screen(
        renderer.markdown(findings.title),
        "\n".join(map(renderer.markdown, [*cut_short, *findings.lines])),
        [readers, _onward(renderer)] if readers else [_onward(renderer)],
        Colour.SECRET,
        footer=renderer.plain(say("rehearsal-footer")),
        picture=lambda: findings.picture,
    )


def chronicle(renderer: Renderer, page: bytes, number: int) -> Screen:
    text = renderer.markdown(say("rehearsal-chronicle", number=number))
    return Screen(text=text, colour=Colour.SECRET, file=Upload(f"rehearsal-{number}.html", page))


def _onward(renderer: Renderer) -> Row:
    return [renderer.link(say("rehearsal-again"), "rehearse"), renderer.link(say("gm-screen"), "gm")]
