"""Removing one user from a stored campaign. It works on the stored JSON, and so needs no ruleset."""

import re
from collections.abc import Iterable
from copy import deepcopy
from dataclasses import replace
from itertools import count
from typing import Any

from pydantic_core import from_json, to_json

from bot.engine.display.events import Event, Line
from bot.engine.journal.patch import apply_steps, undo_steps
from bot.engine.journal.record import Record
from bot.engine.standard_moves.story import Note
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, Text, say

_PERSONAL = ("table", "prompts")
"""The parts of a state that hold people's names and notes."""
_PRIVATE_WRITING = ("note", "secret-roll")


class Anonymiser:
    """Gives a user's seat a number that is nobody's id, and drops their name and private text."""

    def __init__(self, user: int, state: str, journal: Iterable[tuple[int | None, str, str]]) -> None:
        """`journal` has each entry's user, move and record."""
        document = from_json(state)
        table = document["table"]
        self._user = user
        self._id = re.compile(rf"(?<!\d){user}(?!\d)")
        self._name = Translator(core_catalogue(), Language(table["language"]))(say("former-member"))
        self._notes_written: set[str] = set()
        self._parts = {part: document[part] for part in _PERSONAL}
        """Those parts as they were before the entry whose patch `undo_patch` last rewrote."""
        taken = {table["gm"], *map(int, [*table["players"], *table["co_gms"], *document["traces"]])}
        for author, move, record in journal:
            taken.add(author)
            if (author, move) == (user, "note"):
                events = (_readable(record) or Record([])).events
                lines = (event.block.line for event in events if isinstance(event.block, Line))
                self._notes_written.update(line for line in lines if isinstance(line, str))
        self.number = next(number for number in count(1) if number not in taken)
        self.state = self.renumbered(to_json(document | self._without_user(self._parts)).decode())

    def renumbered(self, text: str) -> str:
        """Replace the user's id everywhere. It is too long to match any other number by accident."""
        return self._id.sub(str(self.number), text)

    def record(self, author: int | None, move: str, stored: str) -> Record | None:
        """The record without their private text. If damaged: emptied if it may be theirs, or else None."""
        is_their_writing = author == self._user and move in _PRIVATE_WRITING
        record = _readable(self.renumbered(stored))
        if record is None:
            return Record([], sealed=True) if is_their_writing or self._id.search(stored) else None
        if is_their_writing:
            return replace(record, events=[event for event in record.events if event.to == "all"])
        return replace(record, events=[event for event in record.events if not self._is_private(event)])

    def undo_patch(self, stored: str) -> str:
        """Rewrite a patch so that undo cannot restore their data. Call it for each in turn, latest first."""
        steps = from_json(stored)
        if personal := [step for step in steps if step[1][0] in _PERSONAL]:
            later = self._without_user(self._parts)
            apply_steps(self._parts, personal)
            steps = [step for step in steps if step[1][0] not in _PERSONAL]
            steps += undo_steps(later, self._without_user(self._parts))
        return self.renumbered(to_json(steps).decode())

    def _is_private(self, event: Event) -> bool:
        line = event.block.line if isinstance(event.block, Line) else None
        text = line.args.get("text") if isinstance(line, Text) and line.key == "note-from-gm" else None
        return event.to == self.number or (isinstance(text, str) and text in self._notes_written)

    def _without_user(self, parts: dict[str, Any]) -> dict[str, Any]:
        table, key = deepcopy(parts["table"]), str(self._user)
        seat = table["players"].get(key, {"characters": []})
        seat["name"] = self._name
        if key in table["co_gms"]:
            table["co_gms"][key] = self._name
        if table["gm"] == self._user and "gm_name" in table:
            table["gm_name"] = ""

        def is_theirs(prompt: dict[str, Any]) -> bool:
            return prompt["kind"] == Note.tag and (
                prompt["owner"] in seat["characters"]
                or prompt["fields"]["question"]["args"].get("text") in self._notes_written
            )

        prompts = {id: deepcopy(prompt) for id, prompt in parts["prompts"].items() if not is_theirs(prompt)}
        return {"table": table, "prompts": prompts}


def _readable(stored: str) -> Record | None:
    try:
        return Record.load(stored)
    except ValueError:
        return None
