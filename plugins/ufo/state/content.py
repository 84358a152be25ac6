"""A content file: templates, and what the base holds."""

from pydantic import Field

from bot.api import Content, Id, Name, things
from plugins.ufo.state.base import (
    MOST_GOODS,
    MOST_PROJECTS,
    MOST_SQUADS,
    MOST_STAFF,
    MOST_TASKS,
    GoodsTemplate,
    ProjectTemplate,
    StaffTemplate,
    TaskTemplate,
)
from plugins.ufo.state.equipment import WeaponTemplate
from plugins.ufo.state.library import Library


class SquadTemplate(Content):
    name: Name
    headcount: int = Field(ge=5, le=60)
    leader: Id | None = None
    """An officer on the staff."""
    weapon: WeaponTemplate | None = None


class ContentFile(Library):
    projects: dict[Id, ProjectTemplate] = things(MOST_PROJECTS)
    staff: dict[Id, StaffTemplate] = things(MOST_STAFF)
    goods: dict[Id, GoodsTemplate] = things(MOST_GOODS)
    tasks: dict[Id, TaskTemplate] = things(MOST_TASKS)
    squads: dict[Id, SquadTemplate] = things(MOST_SQUADS)
