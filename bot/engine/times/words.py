"""Puts English and Russian into one small vocabulary, so that each grammar is written once."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from string import digits

from bot.engine.text.labels import Refusal, Text, one_line, say

LONGEST = 200

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"

# Turns of phrase, rewritten in this order before single words are looked up.
_PHRASES = (
    (r"(?:один |1 )?раз в|once (?:an?|per|in|every)", "every"),
    (r"через день", "every 2 days"),
    (rf"every other(?= {WEEKDAY})", "every 2 weeks on"),
    (r"every second(?= day| week)", "every 2"),
    (r"(?:будни[йем]|рабочи[йем]) (?:день|дни|дням)", "weekdays"),
    (r"выходны[ем] (?:дни|дням)", "weekends"),
    (r"half an?", "0.5"),
    (r"(\d+) (?:and a half|с половиной)", r"\1.5"),
    (r"(?:an?|one) (hour|day|week) and a half", r"1.5 \1"),
    (r"(?:a )?fortnight", "2 weeks"),
    (r"a couple of", "2"),
    (r"(?:the )?day after tomorrow", "послезавтра"),
    (r"in the morning", "am"),
    (r"in the (?:afternoon|evening)", "pm"),
    (r"at night", "ночи"),
    (r"([ap])\.m", r"\1m"),
    (r"o['’]?clock", "hours"),
    (r"12 (noon|midnight)", r"\1"),
    (r"в час", "в 1 час"),
    (r"до часу", "до 1 часа"),
    # Other ordinals are refused: "every 15th day" and "Friday the 13th" mean days of the month.
    (r"every ([23])[nr]d(?= day| week)", r"every \1"),
    (rf"(\d+)(?:st|nd|rd|th|-?го)(?: of)?(?= (?:{'|'.join(MONTHS)}|[а-я]+(?:[рлна]я|та)\b))", r"\1"),
    (rf"((?:{'|'.join(MONTHS)})\w*)(?: the)? (\d+)(?:st|nd|rd|th)", r"\1 \2"),
    (r"(\d{4}) ?(?:года|г)", r"\1"),
    (r"(\d{4}-\d\d-\d\d)t(\d\d)", r"\1 \2"),
)

_MEANINGS = {
    "every": "every|each|кажд(?:ый|ая|ое|ую|ые|ых)",
    "every 1 minute": "ежеминутно",
    "every 1 hour": "hourly|ежечасно",
    "every 1 day": "daily|everyday|ежедневно|ежесуточно",
    "every 1 week": "weekly|еженедельно",
    "every 2 week": "fortnightly",
    "every 1 month": "monthly|ежемесячно",
    "at": "at|@|во?",
    "on": "on",
    "along": "по",
    "and": "and|и|[,;&]",
    "from": "from|со?",
    "to": "to|through|thru|[-–—]",
    "until": "until|till?|до",
    "for": "for|in|на|через",
    "second": "s|secs?|seconds?|сек|секунд[аыу]?",
    "minute": "m|mins?|minutes?|м|мин|минут[аыу]?",
    "hour": "h|hrs?|hours?|ч|час(?:а|ов)?",
    "day": "d|days?|д|дн|день|дней|сут|сутки|суток",
    # Both "days" and "in the afternoon": «каждые 2 дня в 2 дня».
    "daytime": "дня",
    "week": "w|wks?|weeks?|н|нед|недел[яиюь]",
    "month": "months?|мес|месяц(?:а|ев)?",
    "year": "y|yrs?|years?|года?|лет",
    "30 minute": "полчаса",
    "12 hour": "полдня|полсуток",
    "0.5 year": "полгода",
    "am": "am|утра",
    "pm": "pm|вечера",
    "night": "ночи",
    "noon": "noon|midday|полдень|полудня",
    "midnight": "midnight|полночь|полуночи",
    "today": "today|сегодня",
    "tomorrow": "tomorrow|завтра",
    "overmorrow": "послезавтра",
    "mon": "mon|mondays?|пн|пон|понедельник(?:а|и|ам)?",
    "tue": "tues?|tuesdays?|вт|вторник(?:а|и|ам)?",
    "wed": "weds?|wednesdays?|ср|сред(?:а|у|ы|ам)",
    "thu": "thu|thurs?|thursdays?|чт|четверг(?:а|и|ам)?",
    "fri": "fri|fridays?|пт|пятниц(?:а|у|ы|ам)",
    "sat": "sat|saturdays?|сб|суббот(?:а|у|ы|ам)",
    "sun": "sun|sundays?|вс|воскресень(?:е|я|ям)",
    "mon to fri": "weekdays?|workdays?|будни|будням",
    "sat to sun": "weekends?|выходны[емх]",
    "jan": "jan|january|янв|январ[ья]",
    "feb": "feb|february|фев|феврал[ья]",
    "mar": "mar|march|мар|марта?",
    "apr": "apr|april|апр|апрел[ья]",
    "may": "may|ма[йя]",
    "jun": "june?|июн[ья]?",
    "jul": "july?|июл[ья]?",
    "aug": "aug|august|авг|августа?",
    "sep": "sept?|september|сент?|сентябр[ья]",
    "oct": "oct|october|окт|октябр[ья]",
    "nov": "nov|november|нояб?|ноябр[ья]",
    "dec": "dec|december|дек|декабр[ья]",
    "1": "an?|one|один|одн[ауи]",
    "1.5": "полтор[аы]",
    "2": "two|other|дв[ае]|двое|пару|втор(?:ой|ую|ое)",
    "3": "three|third|три|трое|трет(?:ий|ью)",
    "4": "four|четыре|четверо",
    "5": "five|пять",
    "6": "six|шесть",
    "7": "seven|семь",
    "8": "eight|восемь",
    "9": "nine|девять",
    "10": "ten|десять",
    "11": "eleven|одиннадцать",
    "12": "twelve|двенадцать",
    "15": "fifteen|пятнадцать",
    "20": "twenty|двадцать",
    "30": "thirty|тридцать",
    "": r"the|\.",
}

_TOKEN = re.compile(r"[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}|[0-9]+(?:[.,:/][0-9]+)*(?:st|nd|rd|th)?|[^\W\d_]+|\S")


class Unreadable(Exception):
    """Why some words cannot be read. `explained` adds the example that suits the question."""

    def __init__(self, cause: str, /, **args: int | str | Text) -> None:
        self.cause = say(f"times-{cause}", **args)


@contextmanager
def explained(example: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        raise Refusal(say("times-refused", cause=fault.cause, example=say(example))) from None


def cleaned(typed: str) -> str:
    if len(typed) > LONGEST:
        raise Unreadable("too-long", limit=LONGEST)
    if not (line := one_line(typed)):
        raise Unreadable("empty")
    return line.lower().replace("ё", "е")


def translate(line: str) -> str:
    """A cleaned line as the keys of `_MEANINGS` and numbers, with one space between them."""
    for phrase, meaning in _PHRASES:
        line = re.sub(rf"\b(?:{phrase})\b", meaning, line)
    return " ".join(filter(None, map(_meaning, _TOKEN.findall(line))))


def _meaning(word: str) -> str:
    if word[0] in digits and word[-1] in digits:
        return word
    for meaning, spellings in _MEANINGS.items():
        if re.fullmatch(spellings, word):
            return meaning
    raise Unreadable("unknown-word", word=word)


def without(words: str, found: re.Match[str]) -> str:
    return " ".join(f"{words[: found.start()]} {words[found.end() :]}".split())
