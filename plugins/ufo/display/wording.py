"""Pieces that many messages are made of."""

from bot.api import Label, Text, named, say, signed
from plugins.ufo.state.terms import Band, Stat


def noted(text: Label, *notes: Label) -> Label:
    """`text`, followed in brackets by those of the notes that are not empty."""
    given = [note for note in notes if note]
    return say("noted", text=text, notes=given) if given else text


def value_name(field: str) -> Text:
    return Text(f"value-{field.replace('_', '-')}")


def rolls_stat(stat: Stat) -> Text:
    return say("rolls-stat", stat=named(stat))


def number_text(number: int) -> str:
    return signed(number).removeprefix("+")


def plain_result(band: Band) -> Text:
    return Text(f"plain-result.{Band.MISS if band is Band.BOTCH else band}")
