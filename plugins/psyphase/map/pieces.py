"""A piece of terrain, as a content file gives it and as a mission stores it."""

# Ruff cannot see that these are pydantic models, whose defaults are copied.
# ruff: noqa: RUF012
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field, StringConstraints

from bot.api import Content, Label, Name, say

TABLE_LIMIT = 120

PIECE_LIMIT = 100

WIRE_LIMIT = 20
"""How many pieces one device can open."""

Inches = Annotated[float, Field(ge=0, le=TABLE_LIMIT)]

Size = Annotated[float, Field(ge=0.1, le=TABLE_LIMIT)]

Letter = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True)]


class Surface(StrEnum):
    WALL = auto()
    DIFFICULT = auto()
    LEVEL = auto()
    TRANSPORT = auto()


class Piece(Content):
    letter: Letter
    """Its id, and its mark on the map."""
    name: Name
    surface: Surface
    box: tuple[Inches, Inches, Size, Size]
    """The centre's position, then the size across and down."""
    angle: Annotated[float, Field(ge=-180, le=180)] = 0
    height: Inches = 0
    cover: Annotated[int, Field(ge=2, le=6)] = 5
    device: bool = False
    """A button, lever or door."""
    opens: Annotated[list[Letter], Field(max_length=WIRE_LIMIT)] = []
    """The pieces that working it opens or shuts. A door names itself."""
    open: bool = False

    @property
    def label(self) -> Label:
        """There is only one transport, so it needs no letter."""
        is_only = self.surface is Surface.TRANSPORT
        return self.name if is_only else say("lettered", name=self.name, letter=self.letter)
