"""What must hold of any ruleset, checked by playing it at random."""

import random
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from bot.engine.content import library
from bot.engine.dice import RandomDice
from bot.engine.moves.declaration import WHO, By
from bot.engine.moves.draft import prepare
from bot.engine.moves.ruleset import AnyRuleset
from bot.engine.text.catalogue import Translator
from bot.engine.text.labels import Language, Refusal
from bot.screens.card import card
from bot.snapshot import JournalEntry, Snapshot
from bot.testkit.catalogues import catalogue_faults
from bot.testkit.random_play import play_at_random
from bot.testkit.scene import GM, Scene
from bot.testkit.screens import check_screen, screens_of, text_of
from db import models

PLAYERS = (2, 3, 4)
SPECTATOR = 9
_LOOK_EVERY = 10

Secrets = Callable[[Any], Iterable[str]]


def check_ruleset(
    rules: AnyRuleset, *, games: int = 4, attempts: int = 120, secrets: Secrets | None = None
) -> None:
    """Raise AssertionError at the first thing that a ruleset gets wrong.

    Every entry must be saved and loaded whole, undo exactly, and read in both languages. Every screen must
    fit Discord. Nobody may make another's move. No unit that only the GM's view holds may be named outside
    it, nor any word that `secrets` gives for the game as it stands.
    """
    assert not (faults := catalogue_faults(rules)), faults
    _check_declarations(rules)
    _check_content(rules)
    scenarios = [*rules.scenarios, None]
    for seed in range(games):
        _check_game(rules, scenarios[seed % len(scenarios)], seed, attempts, secrets)


def _check_declarations(rules: AnyRuleset) -> None:
    assert "join" in rules.moves, "a ruleset needs the move `join`"
    assert sum(move.slash for move in rules.moves.values()) < 25, (
        "a command takes 25 subcommands, with `move`"
    )


def _check_content(rules: AnyRuleset) -> None:
    """Each starter file, and all of a campaign's content, can be downloaded and then uploaded."""
    if rules.content is None:
        return
    for language in Language:
        translate = Translator(rules.catalogue, language)
        for text in library.samples(rules).values():
            Scene(rules, next(iter(rules.scenarios), None), RandomDice()).upload(
                library.as_sample(rules, text, translate)
            )
        scene = Scene(rules, next(iter(rules.scenarios), None), RandomDice())
        held = rules.library(scene.game)
        whole = library.as_text(held, translate)
        for kind, things in library.things_in(held).items():
            assert rules.catalogue.has(library.kind_label(kind).key), f"kind-{kind} is missing"
            for id, thing in things.items():
                library.read_thing(rules, kind, id, library.as_text(thing, translate))
        scene.upload(whole)
        assert library.as_text(rules.library(scene.game), translate) == whole


def _check_game(
    rules: AnyRuleset, scenario: str | None, seed: int, attempts: int, secrets: Secrets | None
) -> None:
    generator = random.Random(seed)
    scene = Scene(rules, scenario, RandomDice(generator))
    for player in PLAYERS:
        _join(scene, player, generator)
    known, earlier = set[str](), _names(scene, GM)
    for count, attempt in enumerate(play_at_random(scene, seed, attempts)):
        read = ["" if attempt.user == GM else attempt.seen]
        if attempt.played:
            read += _cards(scene)
        while scene.campaign.bot_turn.due:
            scene.bot_turn(RandomDice(generator))
            read += _cards(scene)
        if count % _LOOK_EVERY == 0:
            in_mission = scene.viewer(GM).status.round is not None
            (scene.deadline if in_mission else scene.rollover)(RandomDice(generator))
            read += [*_cards(scene), *_look_around(scene, list(Language)[count // _LOOK_EVERY % 2])]
            _check_roles(scene)
        names = _names(scene, GM)
        known.update(*_names(scene, SPECTATOR).values())
        # A unit that is seen and lost again within one move is in no public view, but it is named anew.
        known.update(*(names[id] - earlier[id] for id in names.keys() & earlier if scene.records[-1].sealed))
        earlier = names
        hidden = {name for name in set().union(*names.values()) if not any(name in each for each in known)}
        for secret in (*hidden, *(secrets(scene.game) if secrets else ())):
            leaks = [text for text in read if secret in text]
            assert not leaks, f"{secret!r} is shown after {attempt.move.name} (seed {seed}): {leaks[0]}"


def _join(scene: Scene[Any], player: int, generator: random.Random) -> None:
    given: dict[str, Any] = {}
    while (draft := scene.draft(player, "join", **given)).missing:
        given[draft.missing.name] = generator.choice([o.id for o in draft.options if not o.why_not] or ["1"])
    scene.commit(draft, RandomDice(generator))


def _snapshot(scene: Scene[Any]) -> Snapshot:
    return Snapshot(
        models.Campaign.construct(version=len(scene.records), next_due=None), scene.rules, scene.campaign
    )


def _cards(scene: Scene[Any]) -> Iterator[str]:
    if screen := card(
        _snapshot(scene), JournalEntry(len(scene.records), scene.now, None, scene.records[-1]), None
    ):
        check_screen(screen)
    yield from (scene.card(player, language) for player in PLAYERS for language in Language)


def _look_around(scene: Scene[Any], language: Language) -> Iterator[str]:
    for user in (GM, PLAYERS[0], SPECTATOR):
        for screen in screens_of(_snapshot(scene), user, language, scene.now):
            check_screen(screen)
            yield "" if user == GM else text_of(screen)


def _names(scene: Scene[Any], user: int) -> dict[str, set[str]]:
    units = scene.rules.units(scene.viewer(user).view)
    return {unit.id: scene.rules.catalogue.spellings(unit.name) for unit in units}


def _check_roles(scene: Scene[Any]) -> None:
    player, table = PLAYERS[0], scene.campaign.table
    others = [id for id, actor in scene.viewer(GM).actors.items() if table.owner(actor.character) != player]
    others = [id for id in others if table.owner(id) != player]
    others += [
        id for id, pending in scene.campaign.prompts.items() if table.owner(pending.owner or "") != player
    ]
    for move in scene.rules.moves.values():
        tries: list[tuple[int, dict[str, str]]] = [] if move.by is By.ANYONE else [(SPECTATOR, {})]
        tries += [(player, {})] * (move.by is By.GM) + [
            (player, {WHO: id}) for id in others if move.has_subject
        ]
        for user, given in tries:
            try:
                prepare(scene.viewer(user), move, given)
            except Refusal:
                continue
            raise AssertionError(f"user {user} may make {move.name} with {given}")
