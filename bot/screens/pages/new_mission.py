"""The GM's screen for a generated mission: its map, its odds, and the choice to start it or try another."""

import secrets
from dataclasses import dataclass, replace

from bot.engine.standard_moves.gms import check_gm
from bot.engine.text.labels import Label, Refusal, named, say, signed
from bot.kit.generator.ruleset import SEED_LIMIT, Generator, GeneratorRuleset
from bot.kit.generator.sketch import HARDEST, FieldSize, Wish
from bot.screens.context import ScreenContext
from bot.screens.controls import page_id
from bot.screens.screen import Button, Colour, Item, Menu, Row, Screen, Style, Upload

RUNS = 40
SECONDS = 90
"""After this, the odds are those of the runs so far."""
_OPEN = "*"
"""In a control, for whatever is left to chance."""


@dataclass(frozen=True, slots=True)
class Proposal:
    """As a worker process hands it over."""

    wish: Wish
    name: Label
    lines: list[Label]
    picture: bytes | None
    fingerprint: str


def new_mission_button(ctx: ScreenContext) -> list[Button]:
    can_generate = ctx.viewer.is_gm and isinstance(ctx.rules, GeneratorRuleset)
    return [ctx.link(say("new-mission"), "new-mission")] if can_generate else []


def rules_to_generate(ctx: ScreenContext) -> Generator:
    """Only a GM may see a mission before it starts."""
    check_gm(ctx.table, ctx.viewer.user)
    if not isinstance(ctx.rules, GeneratorRuleset):
        raise Refusal(say("generator-unsupported"))
    return ctx.rules


def read_wish(
    seed: str = _OPEN, place: str = _OPEN, job: str = _OPEN, size: str = FieldSize.MEDIUM, level: str = "0"
) -> Wish:
    number = secrets.randbelow(SEED_LIMIT) if seed == _OPEN else int(seed)
    location, briefing = (None if each == _OPEN else each for each in (place, job))
    return Wish(number, location, briefing, FieldSize(size), level=int(level))


def _written(wish: Wish) -> tuple[str | int, ...]:
    return wish.seed, wish.location or _OPEN, wish.briefing or _OPEN, wish.size, wish.level


def proposal_screen(ctx: ScreenContext, proposal: Proposal, odds: list[Label] | None) -> Screen:
    """With no `odds` yet, no button leads to another screen, which their arrival would overwrite."""
    wish, rules, game = proposal.wish, rules_to_generate(ctx), ctx.snapshot.campaign.game
    library, chosen = rules.generator_library(game), (proposal.fingerprint, *_written(wish))
    start = ctx.link(say("new-mission-start"), "new-mission-start", *chosen, style=Style.GO)
    buttons = [] if rules.current_mission(game) else [start]
    buttons.append(ctx.link(say("new-mission-another"), "new-mission", _OPEN, *_written(wish)[1:]))
    for key, level in (("new-mission-easier", wish.level - 1), ("new-mission-harder", wish.level + 1)):
        if abs(level) <= HARDEST:
            buttons.append(ctx.link(say(key), "new-mission", *_written(replace(wish, level=level))))

    def menu(choices: list[tuple[Label, Wish]]) -> Menu:
        items = [
            Item(ctx.plain(name), page_id("new-mission", *_written(w)), chosen=w == wish)
            for name, w in choices
        ]
        return Menu(next(item.label for item in items if item.chosen), items)

    places = {None: say("new-mission-any-place")} | {id: each.name for id, each in library.locations.items()}
    jobs = {None: say("new-mission-any-job")} | {id: each.name for id, each in library.briefings.items()}
    rows: list[Row] = [
        buttons,
        menu([(name, replace(wish, location=id)) for id, name in places.items()]),
        menu([(name, replace(wish, briefing=id)) for id, name in jobs.items()]),
        menu([(named(size), replace(wish, size=size)) for size in FieldSize]),
        [
            ctx.link(say("new-mission-keep"), "new-mission-keep", *chosen),
            *[ctx.gm_link()] * (odds is not None),
        ],
    ]
    lines = [*proposal.lines, "", *(odds or [say("new-mission-rehearsing")])]
    return Screen(
        ctx.markdown(proposal.name),
        "\n".join(map(ctx.markdown, lines)),
        rows,
        Colour.SECRET,
        footer=ctx.plain(say("new-mission-level", level=signed(wish.level))) if wish.level else "",
        picture=Upload("mission.png", proposal.picture) if proposal.picture else None,
    )
