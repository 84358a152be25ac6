"""Where dice come from: the system's secure generator in play, a script or a seed in tests."""

import random
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from functools import cache

_SECURE = random.SystemRandom()


@cache
def _byte_faces(sides: int) -> tuple[bytes, bytes]:
    """The face that each byte stands for, and the bytes to throw away so that no face is favoured."""
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256))


class Dice(ABC):
    """A source of dice that records every face it gives."""

    def __init__(self) -> None:
        self.rolled: list[int] = []

    @abstractmethod
    def _draw(self, count: int, sides: int) -> list[int]: ...

    def pool(self, count: int, sides: int = 6) -> list[int]:
        faces = self._draw(count, sides)
        self.rolled += faces
        return faces

    def roll(self, sides: int = 6) -> int:
        return self.pool(1, sides)[0]


class RandomDice(Dice):
    """Secure dice, unless a test hands in a generator of its own."""

    def __init__(self, generator: random.Random | None = None) -> None:
        super().__init__()
        self._generator = generator or _SECURE

    def _draw(self, count: int, sides: int) -> list[int]:
        if sides > 255:
            return [self._generator.randrange(sides) + 1 for _ in range(count)]
        # Each call on the secure generator is a system call, so a whole pool is drawn in one.
        table, unfair = _byte_faces(sides)
        faces = b""
        while len(faces) < count:
            faces += self._generator.randbytes(count + count // 4 + 2).translate(table, unfair)
        return list(faces[:count])


class ReplayedDice(RandomDice):
    """The faces that an interrupted try at the same move rolled, and then secure dice."""

    def __init__(self, faces: Iterable[int]) -> None:
        super().__init__()
        self._earlier = list(faces)

    def _draw(self, count: int, sides: int) -> list[int]:
        faces = self._earlier[len(self.rolled) : len(self.rolled) + count]
        # Rules that roll in another order on the second try must not be given an 8 on a d6.
        return (
            faces if len(faces) == count and max(faces, default=1) <= sides else super()._draw(count, sides)
        )


class ScriptedDice(Dice):
    def __init__(self, faces: Iterable[int] = ()) -> None:
        super().__init__()
        self.script = deque(faces)

    def _draw(self, count: int, sides: int) -> list[int]:
        if count > len(self.script):
            raise AssertionError(f"the script ran out at {count}d{sides}, after {self.rolled}")
        faces = [self.script.popleft() for _ in range(count)]
        if not all(1 <= face <= sides for face in faces):
            raise AssertionError(f"{faces} cannot come from a d{sides}")
        return faces
