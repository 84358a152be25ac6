"""All that a ruleset may import from Fireteam, besides `cogs.ruleset.extension` and `bot.testkit`."""

from bot.engine.content import Content, Id, Name, Prose, fault, look_up, read_content
from bot.engine.content.shelf import Shelf, laid_over, merged, shelve
from bot.engine.dice import Dice, Distribution
from bot.engine.display.drawing import (
    Backdrop,
    Caption,
    Disc,
    Drawing,
    Frame,
    Ground,
    Look,
    Point,
    Polygon,
    Shape,
    Solid,
    Stroke,
    Token,
    Veil,
    box,
    rulers,
    window_on,
)
from bot.engine.display.events import (
    Audience,
    Block,
    Call,
    Chart,
    Heading,
    Line,
    Modifier,
    Rank,
    Roll,
    Track,
    Unit,
)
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
from bot.kit.bestiary import Facts, note_weapon, study
from bot.kit.difficulty import Difficulty
from bot.kit.editing import Editable, Setter, Switch, Toggle, Value, conditions_of, switches_of, values_of
from bot.kit.generator.content import GeneratorLibrary, Height
from bot.kit.generator.layout import Layout
from bot.kit.generator.ruleset import GeneratorRuleset
from bot.kit.generator.sketch import Post, Sketch
from bot.kit.generator.squares import Box, Cell
from bot.kit.knowledge import audience_for
from bot.kit.library import Checked, ContentLibrary, RefersTo, free_id, things
from bot.kit.maps.editor import Filling, MapEditor, MapRuleset, PictureKey
from bot.kit.maps.lines import DOOR_LIMIT, SEGMENT_LIMIT, Polyline, check_walls, erased, line_text, read_line
from bot.kit.maps.names import column_name, read_place
from bot.kit.missions.aims import Aims, enemy_aims, squad_aims
from bot.kit.missions.display import goal_lines, goal_marks
from bot.kit.missions.ending import Decided
from bot.kit.missions.following import follow_mission
from bot.kit.missions.hooks import Combatant, Team
from bot.kit.missions.parts import ForceEntry, NamedPlace
from bot.kit.missions.plan import MissionPlan
from bot.kit.missions.ruleset import MissionRuleset
from bot.kit.missions.starting import begin_mission, plan_options
from bot.kit.missions.state import (
    Ending,
    Goals,
    MissionGame,
    MissionState,
    Outcome,
    Report,
    Site,
    at_base,
    in_mission,
    known_goals,
)
from bot.kit.missions.tasks import objective
from bot.kit.policy.candidates import Brief, Candidate, Mood, Step, Troop, step
from bot.kit.policy.characters import PANIC, Conduct, play_unit
from bot.kit.policy.memory import Memory
from bot.kit.policy.playing import play_cue
from bot.kit.policy.policy import Policy
from bot.kit.policy.ruleset import PolicyRuleset, is_gm_playing
from bot.kit.policy.settings import AbsentOrder, AbsentSpending, AliensPlayer, ImpossibleStep, aliens_player
from bot.kit.policy.temperaments import PolicyLibrary, Temperament, Worth
from bot.kit.policy.turns.offers import Adviser
from bot.kit.reserves import ReserveTiming
from bot.kit.roster import mark_for, recruit_name
from bot.kit.scenery import (
    PROPS,
    ROUGH_GROUND,
    WALLS,
    Patch,
    SceneryList,
    door_line,
    floors,
    look_at,
    place_names,
    wall_lines,
)
from bot.kit.trails import note_path, note_shot

__all__ = [
    "DOOR_LIMIT",
    "NAME_LIMIT",
    "PANIC",
    "PROPS",
    "ROUGH_GROUND",
    "SEGMENT_LIMIT",
    "WALLS",
    "AbsentOrder",
    "AbsentSpending",
    "Actor",
    "Adviser",
    "Aims",
    "AliensPlayer",
    "Ask",
    "Audience",
    "Backdrop",
    "Block",
    "Box",
    "Brief",
    "By",
    "Call",
    "Candidate",
    "Caption",
    "Catalogue",
    "Cell",
    "Chart",
    "Check",
    "Checked",
    "Choice",
    "Combatant",
    "Conduct",
    "Content",
    "ContentLibrary",
    "Decided",
    "Dice",
    "Difficulty",
    "Disc",
    "Distribution",
    "Drawing",
    "Editable",
    "Ending",
    "Facts",
    "Filling",
    "Flag",
    "ForceEntry",
    "Frame",
    "GeneratorLibrary",
    "GeneratorRuleset",
    "Goals",
    "Ground",
    "Heading",
    "Height",
    "Id",
    "ImpossibleStep",
    "Label",
    "Layout",
    "Line",
    "Look",
    "MapEditor",
    "MapRuleset",
    "Memory",
    "MissionGame",
    "MissionPlan",
    "MissionRuleset",
    "MissionState",
    "Modifier",
    "Mood",
    "Name",
    "NamedPlace",
    "NewName",
    "Number",
    "Odds",
    "Option",
    "Outcome",
    "Patch",
    "Pick",
    "PictureKey",
    "Point",
    "Policy",
    "PolicyLibrary",
    "PolicyRuleset",
    "Polygon",
    "Polyline",
    "Post",
    "Prompt",
    "Prose",
    "Rank",
    "RefersTo",
    "Refusal",
    "Report",
    "ReserveTiming",
    "Roll",
    "Ruleset",
    "SceneryList",
    "Setter",
    "Shape",
    "Shelf",
    "Site",
    "Sketch",
    "Solid",
    "Status",
    "Step",
    "Stroke",
    "Switch",
    "Table",
    "Team",
    "Temperament",
    "Text",
    "Toggle",
    "Token",
    "Track",
    "Troop",
    "Turn",
    "Unit",
    "Value",
    "Veil",
    "Words",
    "Worth",
    "aliens_player",
    "at_base",
    "audience_for",
    "bar",
    "begin_mission",
    "box",
    "check_room",
    "check_walls",
    "checkpoint",
    "column_name",
    "conditions_of",
    "door_line",
    "enemy_aims",
    "erased",
    "fault",
    "floors",
    "follow_mission",
    "free_id",
    "free_name",
    "goal_lines",
    "goal_marks",
    "in_mission",
    "is_gm_playing",
    "joined",
    "known_goals",
    "laid_over",
    "line_text",
    "listed",
    "look_at",
    "look_up",
    "mark_for",
    "may_join",
    "members",
    "merged",
    "move",
    "named",
    "note_path",
    "note_shot",
    "note_weapon",
    "numbered",
    "objective",
    "one_line",
    "percent",
    "place_names",
    "plan_options",
    "play_cue",
    "play_unit",
    "read_content",
    "read_line",
    "read_place",
    "recruit_name",
    "rulers",
    "say",
    "shelve",
    "signed",
    "squad_aims",
    "step",
    "study",
    "switches_of",
    "things",
    "values_of",
    "wall_lines",
    "window_on",
]
