"""A content file's bytes as a TOML document, within the limits, or the place where it is not one."""

import re
import tomllib
import unicodedata
from typing import Any

from bot.engine.text.labels import Refusal, Text, say

FILE_LIMIT = 512 * 1024
NESTING_LIMIT = 12
VALUES_LIMIT = 50_000
LINE_LIMIT = 10_000
"""tomllib takes time in the square of a key's length."""

_PIECES = re.compile(
    r'(?P<long>"""(?:\\.|[^\\])*?(?:"{3,5}|(?P<open>\\?\Z))'
    r"|'''.*?(?:'{3,5}|(?P<raw_open>\Z)))"
    r"""|"(?:\\.|[^"\\\n])*"?|'[^'\n]*'?|\#[^\n]*"""
    r"|(?P<fence>^```\w*)|(?P<flag>(?i:\b(?:true|false)\b))|(?P<space>[^\S\r\n\t ])|(?P<minus>[−–])",
    re.DOTALL | re.MULTILINE,
)
"""Matches strings and comments, which are kept, and the slips of phones and chats, which are mended."""
_CURLY_QUOTES = tuple("“”„«»‘’")
_DEEP_KEY = re.compile(rf"[\s\[]*(?:(?:[\w-]+|\"[^\"]*\"|'[^']*')\s*\.\s*){{{NESTING_LIMIT},}}\S+\s*[=\]]")


def decoded(data: bytes) -> str:
    check_size(len(data))
    if data.startswith(b"PK\3\4"):
        raise Refusal(say("content-archive"))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Refusal(say("content-not-utf8")) from None


def check_size(size: int) -> None:
    if size > FILE_LIMIT:
        raise Refusal(say("content-too-big", limit=FILE_LIMIT // 1024))


def parsed(text: str) -> dict[str, Any]:
    text = re.sub("\r\n?", "\n", text)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            raise Refusal(say("content-long-line", line=str(number), limit=LINE_LIMIT))
    text = _PIECES.sub(_mended, text)
    without_prose = _PIECES.sub(lambda piece: "" if piece["long"] else piece[0], text)
    if any(map(_DEEP_KEY.match, without_prose.split("\n"))):
        raise Refusal(say("content-too-deep", limit=NESTING_LIMIT))
    try:
        # 1.000 may be a thousand, so it is left as text for its field to judge.
        document = tomllib.loads(f"{text}\n", parse_float=lambda t: t if t.endswith(".000") else float(t))
    except RecursionError:
        raise Refusal(say("content-too-deep", limit=NESTING_LIMIT)) from None
    except ValueError as error:
        raise Refusal(_cause(str(error), lines)) from None
    _check_extent(document)
    return document


def _mended(piece: re.Match[str]) -> str:
    if piece["open"] is not None or piece["raw_open"] is not None:
        raise Refusal(say("content-unfinished", line=str(piece.string.count("\n", 0, piece.start()) + 1)))
    mended = {"fence": "", "flag": piece[0].lower(), "space": " ", "minus": "-"}
    return mended.get(piece.lastgroup or "", piece[0])


def _cause(error: str, lines: list[str]) -> Text:
    found = re.search(r"at line (\d+), column (\d+)", error)
    if found is None or int(found[1]) > len(lines):
        last = max(number for number, line in enumerate(lines, 1) if line.strip())
        return say("content-unfinished", line=str(last))
    line, column = lines[int(found[1]) - 1], int(found[2])
    before, rest = line[: column - 1], line[column - 1 :]
    return say(
        _message_for(error, before, rest),
        line=found[1],
        column=found[2],
        text=line.strip()[:80],
        character=unicodedata.name(rest[0], f"U+{ord(rest[0]):04X}") if rest else "",
    )


def _message_for(error: str, before: str, rest: str) -> str:
    """`before` and `rest` are the line on either side of where tomllib stopped."""
    if re.match("Cannot (overwrite|declare|redefine)|Duplicate", error):
        return "content-twice"
    if re.match("Unescaped|Invalid hex", error):
        return "content-backslash"
    if _is_about_quotes(error, before, rest):
        return "content-syntax"
    if rest and not (rest[0].isalnum() or " " <= rest[0] <= "~"):
        return "content-odd-character"
    if (before + rest).count("{") > (before + rest).count("}"):
        return "content-open-braces"
    if before.rstrip().endswith("=") and rest[:1] in ("", "#"):
        return "content-no-value"
    if re.match(r"\d,\d", before[-1:] + rest):
        return "content-decimal-comma"
    return "content-unclosed" if error.startswith("Unclosed") else "content-not-toml"


def _is_about_quotes(error: str, before: str, rest: str) -> bool:
    if rest.startswith(_CURLY_QUOTES) or re.match(r"(Illegal|Found invalid) character '\\n'", error):
        return True
    if not rest[:1].isalpha():
        return False
    if re.search("key|table declaration|Invalid statement", error):
        return "=" in rest or rest.rstrip().endswith("]")
    # A key or a heading where a value should be follows a lost comma or bracket, and "12 m" is no text.
    is_next_entry = re.match(r"[\w.-]+\s*=", rest) or before.strip() in ("[", "[[")
    return not is_next_entry and not re.search(r"\d $", before)


def _check_extent(document: dict[str, Any]) -> None:
    level: list[Any] = [document]
    count = 0
    for _ in range(NESTING_LIMIT):
        holders = (value for value in level if isinstance(value, dict | list))
        level = [item for each in holders for item in (each.values() if isinstance(each, dict) else each)]
        count += len(level)
    if count > VALUES_LIMIT:
        raise Refusal(say("content-too-many", limit=VALUES_LIMIT))
    if any(isinstance(value, dict | list) for value in level):
        raise Refusal(say("content-too-deep", limit=NESTING_LIMIT))
