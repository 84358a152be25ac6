"""Time zones: by IANA key, city or offset."""

import re
import unicodedata
from functools import cache
from importlib.resources import files

from rapidfuzz import fuzz, process

from bot.engine.times.durations import DAY, YEAR
from bot.engine.times.places import AMBIGUOUS, NAMES, ODD_OFFSETS, SUGGESTED
from bot.engine.times.wall import local
from bot.engine.times.words import LONGEST, Unreadable, cleaned, explained

MOST_SUGGESTIONS = 25

_OFFSET = re.compile(r"(utc|gmt|мск|msk|) ?([-+−–]) ?([0-9]{1,2})(?::?([0-5][0-9]))?")
_CITY_KEY = re.compile(r"(?:Africa|America|Antarctica|Asia|Atlantic|Europe|Indian|Pacific)/.*")
_MOST_WORDS = 3
_BEFORE_ZONE = re.compile(r"[ ,(]*(?:\b(?:in|по(?: времени)?) )?$")
_AFTER_ZONE = re.compile(r"^(?: (?:(?:standard |daylight )?time(?: ?zone)?|время|времени)\b)?\)?")
_DATIVE_ENDINGS = (("е", "а"), ("у", ""), ("и", "ь"), ("ю", "ь"), ("ю", "й"), ("ому", "ое"))


def read_zone(typed: str) -> str:
    """The zone's IANA key."""
    with explained("times-example-zone"):
        line = cleaned(typed)
        if zone := _named(line):
            return zone
        if nearest := _nearest(_plain(line))[:3]:
            raise Unreadable("zone-near", typed=line, nearest=", ".join(map(zone_name, nearest)))
        raise Unreadable("zone-unknown", typed=line)


def take_zone(line: str) -> tuple[str | None, str]:
    """The zone that a cleaned line names, if any, and the line without it."""
    words = list(re.finditer(r"\d[\d:.]*|[^\s(),]+", line))
    # The longest name first, so that "UTC +3" is not taken for "UTC".
    for size in range(_MOST_WORDS, 0, -1):
        for first in range(len(words) - size + 1):
            start, end = words[first].start(), words[first + size - 1].end()
            if zone := _in_phrase(line[start:end], is_last=start > 0 and end == words[-1].end()):
                return zone, f"{_BEFORE_ZONE.sub('', line[:start])} {_AFTER_ZONE.sub('', line[end:])}".strip()
    return None, line


def keep_same_time(zone: str, other: str, now: int) -> bool:
    """Whether their clocks agree throughout the coming year."""
    days = range(now, now + YEAR, DAY)
    return all(local(day, zone).utcoffset() == local(day, other).utcoffset() for day in days)


def _named(name: str) -> str | None:
    if offset := _OFFSET.fullmatch(name):
        return _at_offset(offset)
    if zones := AMBIGUOUS.get(name):
        raise Unreadable("zone-ambiguous", typed=name.upper(), zones=", ".join(map(zone_name, zones)))
    return _zones().get(_plain(name))


def _in_phrase(name: str, is_last: bool) -> str | None:
    if not name[0].isalpha():
        # A bare offset must be "+3" at the end: "9 - 11" and "every -2 days" name no zone.
        return _named(name) if is_last and name[0] == "+" else None
    name = name.removesuffix(".")
    # «По Москве», «по Киеву», «по Казани», «по московскому времени»
    forms = [re.sub(f"{dative}$", nominative, name) for dative, nominative in _DATIVE_ENDINGS]
    return next(filter(None, map(_named, [name, *forms])), None)


def zones_like(typed: str) -> list[str]:
    """Values for autocomplete, best first. `read_zone` accepts each."""
    line = " ".join(typed[:LONGEST].lower().split())
    if not (part := _plain(line)):
        return list(SUGGESTED)
    if line in AMBIGUOUS:
        return list(AMBIGUOUS[line])
    offsets = [f"UTC{hours:+}" for hours in (*range(1, 15), *range(-1, -13, -1))]
    if offset := _OFFSET.fullmatch(line):
        try:
            return [_spelt(_at_offset(offset))]
        except Unreadable:
            return offsets[:MOST_SUGGESTIONS]
    if sign := re.fullmatch(r"(?:utc|gmt|) ?([-+])", line):
        return [each for each in offsets if sign[1] in each]
    # The Etc keys count backwards, so they are never offered.
    hits = [(name, zone) for name, zone in _zones().items() if part in name and not zone.startswith("Etc/")]
    hits.sort(key=lambda hit: (hit[0] != part, not hit[0].startswith(part), hit[1] not in SUGGESTED))
    return (list(dict.fromkeys(zone for _, zone in hits)) or _nearest(part))[:MOST_SUGGESTIONS]


def zone_name(zone: str) -> str:
    return _spelt(zone).replace("UTC-", "UTC−").replace("_", " ")


def _spelt(zone: str) -> str:
    if backwards := re.fullmatch(r"Etc/GMT([-+][1-9]\d?)", zone):
        return f"UTC{-int(backwards[1]):+}"
    return zone


def _at_offset(found: re.Match[str]) -> str:
    base, sign, hours, minutes = found.groups()
    offset = (int(hours) * 60 + int(minutes or 0)) * (1 if sign == "+" else -1)
    if base in ("мск", "msk"):
        offset += 3 * 60
    if offset in ODD_OFFSETS:
        return ODD_OFFSETS[offset]
    if offset % 60 or not -12 <= offset // 60 <= 14:
        raise Unreadable("zone-offset", typed=found[0].upper())
    return f"Etc/GMT{-offset // 60:+}" if offset else "UTC"


def _nearest(name: str) -> list[str]:
    zones = _zones()
    matches = process.extract(name, list(zones), scorer=fuzz.ratio, score_cutoff=60, limit=MOST_SUGGESTIONS)
    return list(dict.fromkeys(_spelt(zones[match]) for match, _, _ in matches))


def _plain(name: str) -> str:
    """Without case, accents or punctuation. A sign before a number stays."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", name.lower()) if not unicodedata.combining(c))
    return re.sub(r"[\s_.]|-(?!\d)", "", letters)


@cache
def _zones() -> dict[str, str]:
    """Every name that is understood, made plain, with its key."""
    tzdata = files("tzdata")
    keys = [key for key in (tzdata / "zones").read_text("utf-8").split() if key not in ("Factory", "MST")]
    table = (tzdata / "zoneinfo" / "zone.tab").read_text("utf-8").splitlines()
    current = [row.split("\t")[2] for row in table if not row.startswith("#")]
    # A later entry wins, so a city gets its current key and not an old alias.
    cities = (*filter(_CITY_KEY.fullmatch, keys), *current)
    return (
        {_plain(key.rpartition("/")[2]): key for key in cities}
        | {_plain(key): key for key in keys}
        | {_plain(name): key for key, names in NAMES.items() for name in names.split(", ")}
    )
