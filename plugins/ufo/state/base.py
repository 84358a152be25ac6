"""The base: its calendar, money, projects and people."""

from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, Field

from bot.api import Content, Editable, Id, Label, Name, Prose

TURNS_A_MONTH = 15
MOST_TURNS = 99
MOST_RESOURCES = 99999
MOST_PROJECTS = 200
MOST_STAFF = 100
MOST_GOODS = 200
MOST_TASKS = 50
MOST_SQUADS = 30
MOST_REMEMBERED = 200
"""How many names are kept of dead operatives, and of finished projects."""
STAFF_STRESS = 6


class Department(StrEnum):
    COMMUNICATIONS = auto()
    INTELLIGENCE = auto()
    ACCOUNTS = auto()
    SOLDIERS = auto()
    LABORATORY = auto()
    ENGINEERING = auto()
    CONSTRUCTION = auto()
    REPAIR = auto()
    AIR_FORCE = auto()
    RECRUITMENT = auto()
    RELATIONS = auto()


class Stage(StrEnum):
    IDEA = auto()
    PROPOSED = auto()
    RUNNING = auto()


class ProjectTemplate(Content):
    name: Name
    department: Department
    cost: Annotated[
        int, Editable(0, MOST_RESOURCES, when=lambda project: project.stage is not Stage.RUNNING)
    ] = Field(ge=0, le=MOST_RESOURCES)
    turns: Annotated[int, Editable(lambda project: project.progress + 1, MOST_TURNS)] = Field(
        ge=1, le=MOST_TURNS
    )
    result: Prose = ""
    """What the report says when it is done."""
    funding: int = Field(default=0, ge=0, le=MOST_RESOURCES)
    """What it adds to the standing funding."""
    armour: int = Field(default=0, ge=0, le=9)
    """Every operative who has less Armour is issued this much."""


class Project(ProjectTemplate):
    id: str
    stage: Stage = Stage.IDEA
    progress: Annotated[int, Editable(0, lambda project: project.turns - 1)] = 0
    refunded: int = 0
    repairs: str = ""
    """The id of the weapon or item that it mends."""

    @property
    def left(self) -> int:
        return self.turns - self.progress


class Post(StrEnum):
    SURGEON = auto()
    MEDIC = auto()
    ACCOUNTANT = auto()
    SERGEANT = auto()
    LIEUTENANT = auto()
    MAJOR = auto()
    SPECIALIST = auto()


class StaffTemplate(Content):
    name: Name
    post: Post
    skill: Annotated[int, Editable(-3, 3)] = Field(default=0, ge=-3, le=3)


class Staffer(StaffTemplate):
    id: str
    stress: Annotated[int, Editable(0, STAFF_STRESS)] = STAFF_STRESS
    operations: int = 0
    """How many they have done in this turn."""


class GoodsTemplate(Content):
    name: Name
    value: int = Field(ge=0, le=MOST_RESOURCES)
    count: int = Field(default=1, ge=1, le=MOST_RESOURCES)


class Goods(GoodsTemplate):
    """A lot in the store. In play its value and count can outgrow a content file's limits."""

    id: str
    value: Annotated[int, Editable(0, MOST_RESOURCES)]
    count: Annotated[int, Editable(1, 999)] = 1


class TaskTemplate(Content):
    name: Name
    reward: Annotated[int, Editable(0, MOST_RESOURCES)] = Field(default=0, ge=0, le=MOST_RESOURCES)
    fine: Annotated[int, Editable(0, MOST_RESOURCES)] = Field(default=0, ge=0, le=MOST_RESOURCES)
    project: Id | None = None
    """The project that fulfils it, by which the bot judges it when it is the GM."""


class Task(TaskTemplate):
    """A task from the Council."""

    id: str


class Account(StrEnum):
    FUNDING = auto()
    COUNCIL = auto()
    PROJECTS = auto()
    INFIRMARY = auto()
    MISSIONS = auto()
    MARKET = auto()
    OTHER = auto()


class LedgerLine(BaseModel, extra="forbid"):
    turn: int
    amount: int
    reason: Label


class Ledger(BaseModel, extra="forbid"):
    """This month's books. The totals are whole even if the oldest lines have been summed up."""

    opening: int = 0
    totals: dict[Account, int] = Field(default_factory=dict)
    lines: list[LedgerLine] = Field(default_factory=list)
    balances: list[int] = Field(default_factory=list)
    """The Resources at the end of each turn."""
    won: int = 0
    lost: int = 0
    projects: int = 0


class Duty(StrEnum):
    """What is done once a turn for the whole base."""

    GUARD = auto()
    RECRUIT = auto()
    MARKET = auto()
    ANALYSE = auto()


class Base(BaseModel, extra="forbid"):
    month: Annotated[int, Editable(1, 999)] = 1
    turn: Annotated[int, Editable(1, TURNS_A_MONTH)] = 1
    resources: int = Field(default=0, ge=0)
    funding: Annotated[int, Editable(0, MOST_RESOURCES)] = Field(default=0, ge=0)
    commander: str = ""
    deputy: str = ""
    delegates: dict[Duty, str] = Field(default_factory=dict)
    done: list[Duty] = Field(default_factory=list)
    watch: int = 0
    """Tonight's bonus from guard duty."""
    projects: list[Project] = Field(default_factory=list)
    finished: list[Label] = Field(default_factory=list)
    staff: list[Staffer] = Field(default_factory=list)
    goods: list[Goods] = Field(default_factory=list)
    tasks: list[Task] = Field(default_factory=list)
    ledger: Ledger = Field(default_factory=Ledger)
