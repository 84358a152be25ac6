"""Seeded play by users who click whatever they are offered."""

import random
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from bot.engine.dice import RandomDice
from bot.engine.moves.choices import adjustable, note_of, odds_with
from bot.engine.moves.declaration import By, Move, Param
from bot.engine.moves.draft import Draft, prepare
from bot.engine.moves.params import Number, Pick, Picture, Someone
from bot.engine.moves.viewer import Viewer
from bot.engine.standard_moves import personas
from bot.engine.standard_moves.gms import GROUP as GMS_GROUP
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Label, Language, Refusal
from bot.testkit.scene import GM, Scene


@dataclass
class Attempt:
    user: int
    move: Move
    played: bool
    seen: str
    """All that the user read on the way, in both languages: options, notes, odds and the refusal."""


def play_at_random(
    scene: Scene[Any], seed: int, attempts: int, weights: Mapping[str, float] | None = None
) -> Iterator[Attempt]:
    """Try moves as the seated players and the GM, who sometimes waives checks.

    `weights` makes moves likelier or rarer by name. By default a player's move has 1 and a GM's 0.1,
    and nobody gives up a seat or a character.
    """
    generator = random.Random(seed)
    for _ in range(attempts):
        user = generator.choice([GM, *scene.campaign.table.players])
        viewer = scene.viewer(user)
        moves = [move for move in viewer.available_moves() if viewer.is_gm or move.by is not By.GM]
        for prompt in viewer.inbox():
            moves += scene.rules.answers(prompt.tag)
        likelihoods = [(weights or {}).get(move.name, _likelihood(move)) for move in moves]
        if not any(likelihoods):
            continue
        move = generator.choices(moves, likelihoods)[0]
        seen: list[Label | None] = []
        try:
            scene.commit(_fill(viewer, move, generator, seen.append), RandomDice(generator))
            played = True
        except Refusal as refusal:
            seen.append(refusal.reason)
            played = False
        translators = [Translator(scene.rules.catalogue, language) for language in Language]
        yield Attempt(user, move, played, "\n".join(t(label) for label in seen if label for t in translators))


def _likelihood(move: Move) -> float:
    if move.group == GMS_GROUP or move.name in ("give-character", "retire-character"):
        return 0
    return 0.1 if move.by is By.GM or move.group == personas.GROUP else 1


def _fill(viewer: Viewer, move: Move, generator: random.Random, see: Callable[[Label | None], None]) -> Draft:
    force = viewer.is_gm and generator.random() < 0.1
    given: dict[str, str] = {}
    considered: set[str] = set()
    while True:
        draft = prepare(viewer, move, given, force=force)
        optional = [param for param in adjustable(draft) if param.name not in considered]
        considered.update(param.name for param in optional)
        param = next((param for param in optional if generator.random() < 0.3), draft.missing)
        if param is None:
            return draft
        given[param.name] = _value(viewer, draft, param, generator, see)


def _value(
    viewer: Viewer, draft: Draft, param: Param, generator: random.Random, see: Callable[[Label | None], None]
) -> str:
    match param.spec:
        case Pick(many=many):
            options = draft.options if param is draft.missing else list(param.spec.options(draft.ask))
            for option in options:
                see(option.label)
                see(option.why_not)
            allowed = [option for option in options if draft.force or not option.why_not]
            likely = [option for option in allowed if not option.rare or generator.random() < 0.1] or allowed
            picked = generator.sample(likely, min(len(likely), generator.randint(1, 3) if many else 1))
            for option in picked:
                see(note_of(option))
                if odds := odds_with(viewer, draft, param, option):
                    see(odds.detail)
                    see(odds.warning)
            return ",".join(option.id for option in picked) or "?"
        case Number(least, most):
            return str(
                generator.randint(least, most if generator.random() < 0.2 else min(most, max(least, 6)))
            )
        case Someone():
            return f"{generator.choice(list(viewer.table.players) or [2])} Someone"
        case Picture():
            return "picture.png"
        case _:
            return generator.choice(["2d6", "Ёжик", "**x"])
