"""Content files: a ruleset's starter content and a GM's own, both in TOML."""

from bot.engine.content.model import Content, Id, Name, Prose, fault, look_up
from bot.engine.content.reading import read_content

__all__ = ["Content", "Id", "Name", "Prose", "fault", "look_up", "read_content"]
