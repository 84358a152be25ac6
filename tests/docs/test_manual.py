"""What the manual names must exist, and its examples must work."""

import re
from fractions import Fraction
from pathlib import Path

import pytest
import typer
from discord import app_commands

import bot.api
from bot.cli import app
from bot.client.fireteam import Fireteam
from bot.engine.dice import parse
from bot.engine.text.labels import Refusal
from bot.engine.times import read_cadence
from config import Settings

ROOT = Path(__file__).parents[2]
PAGES = {path: path.read_text("utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]}
MANUAL = "\n".join(PAGES.values())


def quoted(text):
    return re.findall(r"`([^`\n]+)`", text)


def table(page, heading):
    """The cells of each row of the table whose first column is headed so."""
    rows = PAGES[ROOT / "docs" / page].split(f"\n| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    assert rows
    return [row.strip("| ").split(" | ") for row in rows]


def test_links_and_pictures_lead_somewhere():
    targets = [
        path.parent / target
        for path, text in PAGES.items()
        for target in re.findall(r'(?:\]\(|src=")(?!https:)([^)"#]+)', text)
    ]
    assert [target for target in targets if not target.exists()] == []
    assert set(PAGES) - {target.resolve() for target in targets} == {ROOT / "README.md"}


async def test_slash_commands_and_their_options_exist():
    async with Fireteam() as client:
        await client.load_cogs()
        commands = {command.qualified_name: command for command in client.tree.walk_commands()}
    examples = [text[1:] for text in quoted(MANUAL) if re.match(r"/(?!holdout)[a-z]+( |$)", text)]
    assert len(examples) > 30
    for example in examples:
        command = commands[re.match(r"[a-z-]+( [a-z-]+(?= |$))?", example)[0]]
        options = [] if isinstance(command, app_commands.Group) else command.parameters
        assert set(re.findall(r"([a-z_-]+):", example)) <= {each.display_name for each in options}, example


def test_command_lines_and_their_flags_exist():
    commands = typer.main.get_command(app).commands
    examples = re.findall(r"(?:^|`|uv run |fireteam )fireteam ([a-z]+)([^`#&\n]*)", MANUAL, re.MULTILINE)
    assert {name for name, _ in examples} == set(commands)
    for name, rest in examples:
        flags = {flag for param in commands[name].params for flag in param.opts + param.secondary_opts}
        assert set(re.findall(r"--[a-z-]+", rest)) <= flags, name


def test_every_setting_is_documented_and_no_other():
    named = set(re.findall(r"FIRETEAM_([A-Z_]+)", MANUAL))
    assert named == {field.upper() for field in Settings.model_fields}


def test_the_names_in_the_api_table_are_public():
    classes = [name for _, cell in table("rulesets.md", "Need") for name in quoted(cell) if name[0].isupper()]
    for first, *rest in (name.split(".") for name in classes):
        assert all(hasattr(getattr(bot.api, first), name) for name in rest), first
        assert first in bot.api.__all__


def test_each_schedule_reads_the_same_in_both_languages():
    *rows, _off = table("running.md", "`when`")
    for row in rows:
        assert len({read_cadence(typed, "UTC", 0).after(0) for typed in quoted(" ".join(row))}) == 1, row


def test_the_dice_notation_parses_and_the_counter_examples_do_not():
    assert all(parse(typed) for cell, _ in table("dice.md", "Type") for typed in quoted(cell))
    for typed in quoted(MANUAL.split("the refusal names the place:\n")[1].splitlines()[0]):
        with pytest.raises(Refusal):
            parse(typed)


def test_the_distribution_example_runs():
    scope = {}
    exec(PAGES[ROOT / "docs" / "dice.md"].split("```python")[1].split("```")[0], scope)
    assert scope["trait"].at_least(10) == Fraction(1, 8) * Fraction(7, 8)
