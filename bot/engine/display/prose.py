"""People's prose. It keeps bold, italics and spoilers, and all other markup in it is shown as typed."""

import re
from collections.abc import Callable, Iterator, Mapping

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

Marks = Mapping[str, tuple[str, str]]
"""What opens and what closes each of `strong`, `em` and `spoiler`."""

PASSAGE_LIMIT = 8000
"""Characters. A post has at most 4,000, but the names in its mentions can be longer than their ids."""
DISCORD_MARKS: Marks = {"strong": ("**", "**"), "em": ("*", "*"), "spoiler": ("||", "||")}
_SPOILER = re.compile(r"\|\|((?:\\.|[^\\])+?)\|\|", re.DOTALL)


def _read_spoiler(state: StateInline, silent: bool) -> bool:
    found = _SPOILER.match(state.src, state.pos, state.posMax)
    if found and not silent:
        end = state.posMax
        state.pos, state.posMax = found.span(1)
        state.push("spoiler_open", "spoiler", 1)
        state.md.inline.tokenize(state)
        state.push("spoiler_close", "spoiler", -1)
        state.posMax = end
    if found:
        state.pos = found.end()
    return bool(found)


_PARSER = MarkdownIt("zero").enable(["escape", "emphasis"])
_PARSER.inline.ruler.push("spoiler", _read_spoiler)
_PARSER.inline.add_terminator_char("|")


def styled(prose: str, escape: Callable[[str], str], marks: Marks = DISCORD_MARKS) -> str:
    """The prose with its three styles written as `marks`, and the rest passed through `escape`."""
    return "".join(_parts(prose, escape, marks))


def _parts(prose: str, escape: Callable[[str], str], marks: Marks) -> Iterator[str]:
    for token in _PARSER.parseInline(prose)[0].children or ():
        if token.type == "hardbreak":
            yield escape("\\\n")
        # In Discord two underscores underline, and that is not one of the styles that are kept.
        elif token.tag not in marks or token.markup == "__":
            yield escape(token.content or token.markup)
        else:
            yield marks[token.tag][token.nesting < 0]
