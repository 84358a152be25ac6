"""Declaring a move. Its buttons, pickers, commands, help and odds all come from this one declaration."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, fields
from enum import Enum, auto
from types import ModuleType, NoneType, UnionType
from typing import Annotated, Any, TypeVar, get_args, get_origin, get_type_hints

from bot.engine.moves.params import Ask, Check, Flag, Odds, Option, Pick, Spec
from bot.engine.state.prompts import Prompt
from bot.engine.text.labels import Text, named

F = TypeVar("F", bound=Callable[..., None])

WHO = "who"
"""The name of the argument that says which unit acts, or which prompt is being answered."""


class By(Enum):
    """Who may make a move."""

    CHARACTER = auto()
    """A character's player, or the GM for them. The move's second parameter is `me`."""
    OWNER = auto()
    """The owner of a prompt, or the GM. The move's second parameter is that prompt."""
    GM = auto()
    PLAYER = auto()
    """Anyone with a seat, for themselves rather than for a character."""
    ANYONE = auto()


@dataclass(frozen=True, slots=True)
class Param:
    name: str
    spec: Spec
    required: bool
    default: Any


@dataclass(frozen=True, slots=True, eq=False, kw_only=True)
class Declaration:
    """The decorator `move`, for a function `(turn, [me | prompt], *arguments)`. It stays an ordinary one."""

    by: By | None = None
    """Who makes it, if it takes neither `me` nor a prompt."""
    during: Callable[[Any], Text | None] | None = None
    """Given the view, says why this is not the time. The move is then not listed, and never played."""
    checks: Sequence[Check] = ()
    """Each says why not. The GM can waive them, so the move must not break without them."""
    odds: Callable[[Ask[Any]], Odds | None] | None = None
    """Called once every required pick is known."""
    group: str = "other"
    """The menu that lists it, named by the message `group-<group>`."""
    button: bool = False
    """It has a button on the board and on cards, or on the GM's screen."""
    slash: bool = False
    """It has a subcommand of its own. So does every move with a button."""
    timely: bool = False
    """It ends something, so a control from an earlier round or phase must not make it."""
    spread: bool = False
    """The options of its first pick are listed as though each were a move."""
    any_unit: bool = False
    """`me` is any of the ruleset's `actors`, on either side, and not only a player's character."""
    suggested: bool = False
    """It answers a question to the GM, and the bot can make it for them. Each option of its first pick is
    a suggestion, best first, whose note shows what it will say. With no pick it is one itself."""
    organiser: bool = False
    """A GM's move that the organiser makes, on the public view, when the bot is the GM."""
    only_without_gm: bool = False
    """It exists only when the bot is the GM."""
    between_missions: bool = False
    """It exists only while the ruleset's status has no round."""
    name: str | None = None
    """By default the function's, with hyphens. Its messages are `move-<name>`, with `.help`, an optional
    `.words` (other words that type it) and an attribute, or `param-<name>`, for each parameter."""

    def __call__(self, function: F) -> F:
        hints = get_type_hints(function, include_extras=True)
        parameters = list(inspect.signature(function).parameters.values())[1:]
        subject = hints[parameters[0].name] if parameters else None
        answers = subject if isinstance(subject, type) and issubclass(subject, Prompt) else None
        by = By.OWNER if answers else By.CHARACTER if parameters and parameters[0].name == "me" else self.by
        if by is None:
            raise TypeError(f"{function.__name__} takes neither `me` nor a prompt, so it needs `by`")
        if by in (By.OWNER, By.CHARACTER):
            del parameters[0]
        name = self.name or function.__name__.strip("_").replace("_", "-")
        declared = {each.name: getattr(self, each.name) for each in fields(self)}
        declared |= {"name": name, "by": by, "slash": self.slash or self.button}
        params = tuple(_param(parameter, hints[parameter.name]) for parameter in parameters)
        function.__dict__["move"] = Move(function, answers, params, **declared)
        return function


move = Declaration


@dataclass(frozen=True, slots=True, eq=False)
class Move(Declaration):
    """A declaration, with what its function's signature adds."""

    function: Callable[..., None]
    answers: type[Prompt] | None
    params: tuple[Param, ...]
    _: KW_ONLY
    name: str
    by: By

    @property
    def label(self) -> Text:
        return Text(f"move-{self.name}")

    @property
    def help(self) -> Text:
        return Text(f"move-{self.name}.help")

    @property
    def has_subject(self) -> bool:
        return self.by in (By.CHARACTER, By.OWNER)


def move_of(function: Callable[..., None]) -> Move:
    declared: Move = function.__dict__["move"]
    return declared


def moves_in(module: ModuleType) -> list[Move]:
    """The moves that a module defines, in its order."""
    functions = (item for item in vars(module).values() if inspect.isfunction(item))
    return [move_of(f) for f in functions if "move" in f.__dict__ and f.__module__ == module.__name__]


def members(kind: type[Enum]) -> list[Option]:
    return [Option(member.name.lower(), named(member), member) for member in kind]


def _param(parameter: inspect.Parameter, hint: Any) -> Param:
    spec = _spec(hint)
    if spec is None or parameter.name == WHO:
        raise TypeError(f"`{parameter.name}: {hint}` cannot be a move's parameter")
    has_default = parameter.default is not inspect.Parameter.empty
    required = not has_default and not (isinstance(spec, Pick) and spec.first)
    return Param(parameter.name, spec, required, parameter.default if has_default else None)


def _spec(hint: Any) -> Spec | None:
    if get_origin(hint) is Annotated:
        return next((extra for extra in get_args(hint)[1:] if isinstance(extra, Spec)), None)
    if isinstance(hint, UnionType):
        return _spec(next(kind for kind in get_args(hint) if kind is not NoneType))
    if hint is bool:
        return Flag()
    if isinstance(hint, type) and issubclass(hint, Enum):
        options = members(hint)
        return Pick(lambda _: options)
    return None
