"""Resources. Every change goes through `post`, so the books always add up."""

from bot.api import Label, Refusal, Text, say, signed
from plugins.ufo.rules.core.checks import unless
from plugins.ufo.state.base import MOST_GOODS, Account, Base, Goods, LedgerLine
from plugins.ufo.state.game import Turn

KEPT_LINES = 500
"""In one month. Past that the oldest show as one sum, and are still in the campaign's log."""


def why_cannot_pay(base: Base, cost: int) -> Text | None:
    return unless(cost <= base.resources, "cannot-pay", cost=cost, resources=base.resources)


def post(turn: Turn, amount: int, account: Account, reason: Label) -> None:
    """Not even the GM can overdraw the base."""
    base, ledger = turn.game.base, turn.game.base.ledger
    if refusal := why_cannot_pay(base, -amount):
        raise Refusal(refusal)
    if amount:
        base.resources += amount
        ledger.totals[account] = ledger.totals.get(account, 0) + amount
        ledger.lines = [*ledger.lines, LedgerLine(turn=base.turn, amount=amount, reason=reason)][-KEPT_LINES:]
        turn.tell(say("ledger-posted", amount=signed(amount), reason=reason, resources=base.resources))


def stock(turn: Turn, name: Label, value: int, count: int = 1) -> None:
    """Add goods. When the store is full they go into one mixed lot, at their whole value."""
    goods = turn.game.base.goods
    if same := next((lot for lot in goods if (lot.name, lot.value) == (name, value)), None):
        same.count += count
    elif len(goods) < MOST_GOODS:
        goods.append(Goods(id=turn.new_id(), name=name, value=value, count=count))
    else:
        last = goods[-1]
        turn.tell(say("goods-pooled", names=[last.name, name]))
        goods[-1] = Goods(id=last.id, name=say("mixed-lot"), value=last.value * last.count + value * count)
