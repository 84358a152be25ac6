"""Scenarios, and the starter content that they draw on."""

from functools import cache
from typing import Self

from pydantic import model_validator

from bot.engine.content import read_content
from bot.engine.text import Label
from plugins.psyphase.profiles import Content, Inches, Piece, Size, Strict

PACKAGE = "plugins.psyphase"
SCENARIOS = ("first-contact", "pumping-station")


class Placement(Strict):
    template: str
    at: tuple[Inches, Inches]
    hidden: bool = False


class Scenario(Strict):
    name: Label
    briefing: Label
    size: tuple[Size, Size]
    landing: tuple[Inches, Inches]
    """The operatives deploy round this point."""
    pieces: list[Piece]
    models: list[Placement]

    @model_validator(mode="after")
    def _whole(self) -> Self:
        letters = [piece.letter for piece in self.pieces]
        if len(set(letters)) < len(letters):
            raise ValueError("two pieces have the same letter")
        if unknown := {letter for piece in self.pieces for letter in piece.opens} - set(letters):
            raise ValueError(f"a device opens pieces that are not there: {sorted(unknown)}")
        for x, y in (self.landing, *(model.at for model in self.models), *(p.box[:2] for p in self.pieces)):
            if x > self.size[0] or y > self.size[1]:
                raise ValueError(f"{x:g}, {y:g} is off the table")
        return self


@cache
def starter_content() -> Content:
    return read_content(Content, PACKAGE, "content.toml")


@cache
def read_scenario(id: str) -> Scenario:
    return read_content(Scenario, PACKAGE, f"scenarios/{id}.toml")
