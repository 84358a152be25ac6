"""Squares by name: `F7` is the sixth column of the seventh row."""

import re

# Look-alikes come first; the other letters go by their sound.
_CYRILLIC = str.maketrans("АВСЕНКМОРТХУБГДЗИЛПФ", "ABCEHKMOPTXYBGDZILPF")
_NAME = re.compile(r"([A-Z]{1,2})([0-9]{1,3})[.!]*")


def column_name(column: int) -> str:
    first, last = divmod(column - 1, 26)
    return (chr(64 + first) if first else "") + chr(65 + last)


def read_place(typed: str) -> tuple[int, int] | None:
    """The column and row that a name such as `F7` stands for, on the map or not."""
    match = _NAME.fullmatch(typed.strip().upper().translate(_CYRILLIC))
    if match is None:
        return None
    *first, last = (ord(letter) - 64 for letter in match[1])
    return 26 * sum(first) + last, int(match[2])
