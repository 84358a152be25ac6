"""The command line. The bot's own imports wait until it is run, so that dice answer at once."""

import re
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, NoReturn, TypeVar

import typer

from bot.engine import dice
from bot.engine.text.catalogue import Catalogue, Translator, core_catalogue
from bot.engine.text.labels import Language, Refusal, percent
from bot.kit.difficulty import Difficulty

app = typer.Typer(
    help="A Discord bot that referees play-by-post X-COM campaigns.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

T = TypeVar("T")
Words = Annotated[list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+1, 4d6kh3 or 'd8!'.")]
_MISSION = "A built-in mission's id, a content file or a Universal VTT file."
_SIGNS_ALLOWED = {"ignore_unknown_options": True}


def _in_a_folder(file: Path | None) -> Path | None:
    if file and not file.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {file.parent}")
    return file


def _output(help: str) -> Any:
    return typer.Option(dir_okay=False, writable=True, callback=_in_a_folder, help=help)


@app.command()
def run() -> None:
    """Run the bot. Settings come from the environment or from .env."""
    from bot.hosting import CannotStart, host

    try:
        host()
    except CannotStart as error:
        _fail(str(error))


@app.command()
def demo(
    ruleset: Annotated[str | None, typer.Argument(help="The ruleset to play.")] = None,
    language: Language = Language.EN,
    scenario: Annotated[str | None, typer.Option(help="By default, the ruleset's first.")] = None,
    gm: Annotated[Literal["bot", "me"], typer.Option(help="Who runs the game.")] = "bot",
    browser: Annotated[bool, typer.Option(help="Open the page, besides printing its address.")] = True,
) -> None:
    """Play the real bot in a browser, with no token and no Discord."""
    from importlib.util import find_spec

    if not find_spec("simcord"):
        _fail("The demo needs its extra: install fireteam[demo].")
    from bot.demo import play
    from bot.hosting import CannotStart

    try:
        play(ruleset, language, scenario, gm, browser=browser)
    except CannotStart as error:
        _fail(str(error))


@app.command(context_settings=_SIGNS_ALLOWED)
def roll(words: Words) -> None:
    """Roll dice."""
    with _refusals():
        expression = dice.parse(" ".join(words))
        result = dice.roll(expression, dice.RandomDice())
    typer.echo(f"{result.working} = {result.total} {expression.comment}".rstrip())


@app.command(context_settings=_SIGNS_ALLOWED)
def odds(
    words: Words, at_least: Annotated[int | None, typer.Option(help="The total needed.")] = None
) -> None:
    """Print the exact chance of rolling at least a total, or of each of several."""
    with _refusals():
        expression = dice.parse(" ".join(words))
        rows = (
            dice.summary(expression) if at_least is None else [(at_least, dice.chance(expression, at_least))]
        )
    for total, chance in rows:
        typer.echo(f"{expression.text} >= {total}: {chance} = {percent(chance, places=2)}")


@app.command()
def check(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    campaign: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="An export to try the content on.")
    ] = None,
) -> None:
    """Check a content file or an export, and name the place and cause of each fault."""
    from bot.checking import Unfit, check_file

    try:
        typer.echo(f"{file}: {check_file(file, campaign)}")
    except Unfit as error:
        _fail("\n".join(f"{file}: {line}" for line in str(error).splitlines()))


@app.command()
def generate(
    ruleset: Annotated[str, typer.Argument(help="The ruleset to make a mission for.")],
    seed: Annotated[int | None, typer.Option(min=0, max=10**9, help="One seed gives one mission.")] = None,
    place: Annotated[
        str | None, typer.Option(help="farm, street, warehouse, crash-site, ship, base, or one of your own.")
    ] = None,
    objective: Annotated[
        str | None, typer.Option(help="sabotage, recover, rescue, hold, hunt, sweep, or one of your own.")
    ] = None,
    size: Annotated[Literal["small", "medium", "large"], typer.Option(case_sensitive=False)] = "medium",
    squad: Annotated[
        int | None, typer.Option(min=1, max=12, help="By default, the forces suit any squad of 1 to 6.")
    ] = None,
    difficulty: Annotated[Difficulty, typer.Option(case_sensitive=False)] = Difficulty.NORMAL,
    content: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Your own places, briefings and forces.")
    ] = None,
    language: Annotated[Language, typer.Option(case_sensitive=False)] = Language.EN,
) -> None:
    """Print a new mission as a content file."""
    from bot import generating, rehearsing

    with _refusals():
        rules = rehearsing.ruleset_named(ruleset)
    with _refusals(rules.catalogue):
        wish = generating.wish_for(seed, place, objective, size, squad, difficulty)
        # Bytes, because a content file is UTF-8 whatever the terminal's encoding is.
        typer.echo(generating.printed(rules, wish, content, language).encode())


@app.command()
def rehearse(
    ruleset: Annotated[str, typer.Argument(help="The ruleset to play.")],
    mission: Annotated[str, typer.Argument(help=_MISSION)],
    runs: Annotated[int, typer.Option(min=1, max=100_000, help="How many times to play it.")] = 100,
    squad: Annotated[int, typer.Option(min=1, max=40, help="How many recruits go.")] = 4,
    seed: Annotated[int, typer.Option(help="One seed always gives one answer.")] = 1,
    difficulty: Annotated[Difficulty, typer.Option(case_sensitive=False)] = Difficulty.NORMAL,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as one JSON object.")] = False,
    picture: Annotated[Path | None, _output("Draw where operatives fall, as a PNG file.")] = None,
    chronicle: Annotated[Path | None, _output("Write one run as an HTML page.")] = None,
    run: Annotated[int | None, typer.Option(min=1, help="The run to write, if not a typical one.")] = None,
    id: Annotated[str | None, typer.Option(help="Which mission, if the file has several.")] = None,
    template: Annotated[
        list[str] | None, typer.Option(help="The recruits' template. Repeat it for a mixed squad.")
    ] = None,
    language: Annotated[Language, typer.Option(case_sensitive=False)] = Language.EN,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=60, help="Processes; by default, one a core.")
    ] = None,
) -> None:
    """Let the bot play both sides of a mission many times, and report how hard it is."""
    from bot import rehearsing

    if run and not (chronicle and run <= runs):
        _fail(f"--run picks the run for --chronicle: give both, and a number up to {runs}.")
    with _refusals():
        rules = rehearsing.ruleset_named(ruleset)
    with _refusals(rules.catalogue):
        setup = rehearsing.set_up(rules, mission, id, squad, seed, difficulty, template or ())
        results = rehearsing.play_all(rules, setup, runs, jobs)
        typer.echo(rehearsing.printed(results, language, as_json=as_json))
        rehearsing.write_files(results, language, picture, chronicle, run)


@app.command()
def preview(
    ruleset: Annotated[str, typer.Argument(help="The ruleset to draw it for.")],
    mission: Annotated[str, typer.Argument(help=_MISSION)],
    out: Annotated[Path, typer.Argument(metavar="OUT.png", dir_okay=False, callback=_in_a_folder)],
    id: Annotated[str | None, typer.Option(help="Which mission, if the file has several.")] = None,
    language: Annotated[Language, typer.Option(case_sensitive=False)] = Language.EN,
) -> None:
    """Draw a mission's map as the GM sees it at the start."""
    from bot import rehearsing

    if out.suffix.casefold() != ".png" or out.resolve() == Path(mission).resolve():
        _fail("The last argument is the picture to write: a name that ends in .png, and not the map's own.")
    with _refusals():
        rules = rehearsing.ruleset_named(ruleset)
    with _refusals(rules.catalogue):
        rehearsing.write_preview(rules, mission, id, out, language)


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A file that is not there yet.")]) -> None:
    """Copy the database, SQLite or PostgreSQL, to one file. The bot may be running."""
    from db.backup import back_up

    typer.echo(f"Saved to {file}. Campaigns: {_on_database(partial(back_up, file=file), 'back up')}.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Put a backup in the database's place, and keep what was there. Stop the bot first."""
    from bot.checking import check_stored, installed
    from db.backup import restore

    check = partial(check_stored, installed())
    campaigns, kept = _on_database(partial(restore, file=file, check_campaign=check), "restore")
    typer.echo(f"Restored from {file}. Campaigns: {campaigns}.")
    if kept:
        typer.echo(f"What it replaced is kept in {kept}")


def _discord_id(typed: str) -> int:
    """Also as a mention. A short number is refused, since it would be found in dice and times too."""
    found = re.fullmatch(r"(?:<[@#]!?)?([1-9][0-9]{15,18})>?", typed.strip())
    if not found or int(found[1]) >= 2**63:
        raise typer.BadParameter("give the long number from Copy ID, in Discord's developer mode")
    return int(found[1])


def _id_option(help: str) -> Any:
    return typer.Option(parser=_discord_id, metavar="ID", help=help)


@app.command()
def forget(
    user: Annotated[int | None, _id_option("Erase their id and private text. Campaigns play on.")] = None,
    channel: Annotated[int | None, _id_option("Erase its campaign, and any mirror in it.")] = None,
    server: Annotated[int | None, _id_option("Erase all its campaigns and its settings.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Erase what is stored of a user, a channel or a server. The bot may be running."""
    from bot import forgetting

    finders = [(forgetting.of_user, user), (forgetting.of_channel, channel), (forgetting.of_server, server)]
    asked = [partial(find, id) for find, id in finders if id]
    if len(asked) != 1:
        _fail("Give one of --user, --channel and --server.")

    def confirm(things: list[str]) -> None:
        typer.echo("\n  - ".join(["This erases, for good:", *things]))
        if not (yes or typer.confirm("Erase?")):
            _fail("Nothing was erased.")

    if _on_database(partial(forgetting.forget, find=asked[0], confirm=confirm), "forget"):
        typer.echo("Erased. Backups, exports and messages in Discord are as they were.")
    else:
        typer.echo("Nothing is stored under that id.")


def _on_database(work: Callable[[str], Coroutine[Any, Any, T]], verb: str) -> T:
    import asyncio

    from bot.hosting import CannotStart, read_settings
    from db.connection import DatabaseUnusable

    try:
        return asyncio.run(work(read_settings().database_url))
    except CannotStart as error:
        _fail(str(error))
    except DatabaseUnusable as error:
        _fail(f"Cannot {verb}: {error}.")


@contextmanager
def _refusals(catalogue: Catalogue | None = None) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        _fail(Translator(catalogue or core_catalogue(), Language.EN)(refusal.reason))


def _fail(sentence: str) -> NoReturn:
    typer.echo(sentence, err=True)
    raise typer.Exit(1)
