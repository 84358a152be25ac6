"""All that a ruleset may import from Fireteam, besides `cogs.ruleset.extension` and `bot.testkit`."""

from bot.engine.content import Content, Id, Name, Prose, fault, look_up, read_content
from bot.engine.content.shelf import Shelf, laid_over, merged, shelve
from bot.engine.dice import Dice, Distribution
from bot.engine.display.drawing import Caption, Disc, Drawing, Point, Polygon, Shape, Stroke, box, rulers
from bot.engine.display.events import Audience, Block, Call, Chart, Heading, Line, Modifier, Roll, Track, Unit
from bot.engine.display.markdown import bar
from bot.engine.moves.budget import checkpoint
from bot.engine.moves.choices import Choice
from bot.engine.moves.declaration import By, members, move
from bot.engine.moves.params import NAME_LIMIT, Ask, Check, Flag, Number, Odds, Option, Pick, Words
from bot.engine.moves.ruleset import Actor, Status
from bot.engine.play.turn import Turn, check_room
from bot.engine.standard_moves.ruleset import Ruleset
from bot.engine.standard_moves.seats import NewName, free_name, may_join
from bot.engine.state.campaign import Table
from bot.engine.state.prompts import Prompt
from bot.engine.text.catalogue import Catalogue
from bot.engine.text.labels import (
    Label,
    Refusal,
    Text,
    joined,
    listed,
    named,
    numbered,
    one_line,
    percent,
    say,
    signed,
)
from bot.kit.editing import Editable, Setter, Switch, Toggle, Value, conditions_of, switches_of, values_of
from bot.kit.library import Checked, ContentLibrary, RefersTo, free_id, things

__all__ = [
    "NAME_LIMIT",
    "Actor",
    "Ask",
    "Audience",
    "Block",
    "By",
    "Call",
    "Caption",
    "Catalogue",
    "Chart",
    "Check",
    "Checked",
    "Choice",
    "Content",
    "ContentLibrary",
    "Dice",
    "Disc",
    "Distribution",
    "Drawing",
    "Editable",
    "Flag",
    "Heading",
    "Id",
    "Label",
    "Line",
    "Modifier",
    "Name",
    "NewName",
    "Number",
    "Odds",
    "Option",
    "Pick",
    "Point",
    "Polygon",
    "Prompt",
    "Prose",
    "RefersTo",
    "Refusal",
    "Roll",
    "Ruleset",
    "Setter",
    "Shape",
    "Shelf",
    "Status",
    "Stroke",
    "Switch",
    "Table",
    "Text",
    "Toggle",
    "Track",
    "Turn",
    "Unit",
    "Value",
    "Words",
    "bar",
    "box",
    "check_room",
    "checkpoint",
    "conditions_of",
    "fault",
    "free_id",
    "free_name",
    "joined",
    "laid_over",
    "listed",
    "look_up",
    "may_join",
    "members",
    "merged",
    "move",
    "named",
    "numbered",
    "one_line",
    "percent",
    "read_content",
    "rulers",
    "say",
    "shelve",
    "signed",
    "switches_of",
    "things",
    "values_of",
]
