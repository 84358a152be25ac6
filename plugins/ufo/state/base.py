"""The base: its calendar, money, projects and people."""

from enum import StrEnum, auto

from pydantic import BaseModel, Field

from bot.api import Label

TURNS_A_MONTH = 15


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


class Project(BaseModel, extra="forbid"):
    id: str = ""
    name: Label
    department: Department
    cost: int = Field(ge=0)
    turns: int = Field(ge=1)
    result: Label = ""
    """What the report says when it is done."""
    funding: int = Field(default=0, ge=0)
    """What it adds to the standing funding."""
    stage: Stage = Stage.IDEA
    progress: int = 0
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


class Staffer(BaseModel, extra="forbid"):
    id: str = ""
    name: Label
    post: Post
    skill: int = Field(default=0, ge=-3, le=3)
    stress: int = 6
    operations: int = 0
    """How many they have done in this turn."""


class Goods(BaseModel, extra="forbid"):
    id: str = ""
    name: Label
    value: int = Field(ge=0)
    count: int = Field(default=1, ge=1)


class Task(BaseModel, extra="forbid"):
    """A task from the Council."""

    id: str = ""
    name: Label
    reward: int = Field(default=0, ge=0)
    fine: int = Field(default=0, ge=0)


class Account(StrEnum):
    FUNDING = auto()
    COUNCIL = auto()
    PROJECTS = auto()
    INFIRMARY = auto()
    MISSIONS = auto()
    MARKET = auto()
    OTHER = auto()


class Entry(BaseModel, extra="forbid"):
    turn: int
    amount: int
    reason: Label


class Ledger(BaseModel, extra="forbid"):
    """This month's books. The totals are whole, and `lines` holds the latest."""

    opening: int = 0
    totals: dict[Account, int] = {}
    lines: list[Entry] = []
    balances: list[int] = []
    """At the end of each turn."""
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
    month: int = 1
    turn: int = 1
    resources: int = Field(default=0, ge=0)
    funding: int = Field(default=0, ge=0)
    commander: str = ""
    deputy: str = ""
    delegates: dict[Duty, str] = {}
    done: list[Duty] = []
    watch: int = 0
    """Tonight's bonus from guard duty."""
    projects: list[Project] = []
    finished: list[Label] = []
    staff: list[Staffer] = []
    goods: list[Goods] = []
    tasks: list[Task] = []
    ledger: Ledger = Ledger()
