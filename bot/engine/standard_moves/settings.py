"""A campaign's name, language and house rules, and each character's standing orders."""

from enum import StrEnum
from typing import Annotated, Any

from bot.engine.display.events import Audience
from bot.engine.moves.declaration import By, members, move
from bot.engine.moves.params import Ask, Option, Pick, Words
from bot.engine.play.turn import Turn
from bot.engine.text.labels import Language, Text, key_of, named, say

CAMPAIGN_NAME_LIMIT = 80


def _setting(kind: type[StrEnum], current: StrEnum) -> Option:
    return Option(key_of(kind), Text(key_of(kind)), kind, note=named(current))


def _house_rules(ask: Ask[Any]) -> list[Option]:
    rules = [_setting(kind, ask.table.option(kind)) for kind in ask.rules.house_rules(ask.table)]
    return [_setting(Language, ask.table.language), *rules]


def _orders(ask: Ask[Any]) -> list[Option]:
    return [_setting(kind, ask.table.order(ask.actor, kind)) for kind in ask.rules.orders]


Setting = Annotated[StrEnum, Pick(lambda ask: members(ask.args["setting"]))]


@move(by=By.GM, group="campaign", organiser=True)
def settings(turn: Turn[Any], setting: Annotated[type[StrEnum], Pick(_house_rules)], value: Setting) -> None:
    if isinstance(value, Language):
        turn.table.language = value
    else:
        turn.table.options[key_of(setting)] = value
    turn.title(say("setting-changed"))
    turn.tell(say("pair", name=Text(key_of(setting)), value=named(value)))


@move(by=By.GM, group="campaign", organiser=True)
def rename_campaign(turn: Turn[Any], name: Annotated[str, Words(CAMPAIGN_NAME_LIMIT)]) -> None:
    turn.table.name = name
    turn.title(say("campaign-renamed", name=name))


@move(group="table")
def orders(
    turn: Turn[Any],
    me: Any,
    setting: Annotated[type[StrEnum], Pick(_orders, empty=say("no-orders"))],
    value: Setting,
) -> None:
    turn.table.orders.setdefault(me.id, {})[key_of(setting)] = value
    audience: Audience = turn.table.owner(me.id) or "gm"
    turn.title(say("orders-changed", name=me.name), to=audience)
    turn.tell(say("pair", name=Text(key_of(setting)), value=named(value)), to=audience)
