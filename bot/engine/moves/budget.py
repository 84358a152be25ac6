"""A limit on how long rules may hold the event loop, which every table shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_spent: ContextVar[Callable[[], bool] | None] = ContextVar("is_spent", default=None)


class OverBudget(BaseException):
    """The work is too long for the event loop, and must start again elsewhere. Rules never catch it."""


def checkpoint() -> None:
    """Call this in each pass of a loop that can be long, such as a route search.

    If the work has taken too long, it is dropped here and done again where it holds up no other table.
    """
    is_spent = _is_spent.get()
    if is_spent is not None and is_spent():
        raise OverBudget


@contextmanager
def budget(is_spent: Callable[[], bool]) -> Iterator[None]:
    token = _is_spent.set(is_spent)
    try:
        yield
    finally:
        _is_spent.reset(token)
