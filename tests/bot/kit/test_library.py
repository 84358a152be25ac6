"""One field declares a kind of content, with its limit, its references and its checks."""

from types import SimpleNamespace
from typing import Annotated

import pytest

from bot.api import Checked, Content, ContentLibrary, Id, Name, RefersTo, Refusal, fault, free_id, say, things
from bot.engine.content import library
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.testkit import Scene
from plugins.psyphase.ruleset import RULES as PSYPHASE
from plugins.ufo.ruleset import RULES as UFO
from plugins.xcom.ruleset import RULES as XCOM

MoodId = Annotated[Id, RefersTo("moods")]


class Mood(Content):
    name: Name
    courage: int = 0


class Ambush(Checked):
    mood: MoodId | None = None

    def check(self, library, id):
        if self.mood and library.moods[self.mood].courage < 0:
            raise fault(["mood"], say("too-timid", id=id))


class Beast(Content):
    mood: MoodId = "calm"
    fallbacks: list[MoodId] = []  # noqa: RUF012
    weights: dict[MoodId, int] = {}  # noqa: RUF012
    ambushes: list[Ambush] = []  # noqa: RUF012


class Bestiary(ContentLibrary):
    moods: dict[Id, Mood] = things(3)
    beasts: dict[Id, Beast] = things()


HELD = Bestiary(moods={"calm": Mood(name="Calm"), "timid": Mood(name="Timid", courage=-1)})


def accept(**file):
    return HELD.accept(Bestiary.model_validate(file), core_catalogue())


def refusal_of(**file):
    with pytest.raises(Refusal) as refusal:
        accept(**file)
    return refusal.value


@pytest.mark.parametrize(
    ("beast", "place"),
    [
        ({"mood": "clam"}, ["mood"]),
        ({"fallbacks": ["calm", "clam"]}, ["fallbacks", 1]),
        ({"weights": {"clam": 1}}, ["weights"]),
        ({"ambushes": [{}, {"mood": "clam"}]}, ["ambushes", 1, "mood"]),
    ],
)
def test_a_reference_to_nothing_is_refused_with_its_place_and_the_nearest_id(beast, place):
    cause = say("content-unknown-name", typed="clam", nearest="calm")
    assert refusal_of(beasts={"wolf": beast}).faults == [(["beasts", "wolf", *place], cause)]


def test_a_thing_can_refer_to_one_in_the_same_file():
    added = accept(moods={"wild": {"name": "Wild"}}, beasts={"wolf": {"mood": "wild"}})
    assert list(added.references()) == [(["beasts", "wolf", "mood"], "moods", "wild")]


def test_a_part_checks_itself_against_the_library_with_the_file_in_it():
    beasts = {"wolf": {"ambushes": [{"mood": "timid"}]}}
    place = ["beasts", "wolf", "ambushes", 0, "mood"]
    assert refusal_of(beasts=beasts).faults == [(place, say("too-timid", id="wolf"))]
    assert list(accept(beasts=beasts, moods={"timid": {"name": "Timid"}}).beasts) == ["wolf"]


def test_the_limit_counts_what_the_campaign_holds_already():
    assert len(accept(moods={id: {"name": "New"} for id in ("calm", "a")}).moods) == 2
    refusal = refusal_of(moods={id: {"name": "New"} for id in ("a", "b")})
    assert refusal.reason == say("over-limit", what=say("kind-moods"), limit=3)


def test_only_what_a_file_changes_is_kept():
    assert list(accept(moods={"calm": {"name": "Calm"}, "timid": {"name": "Shy"}}).moods) == ["timid"]


@pytest.mark.parametrize("rules", [UFO, XCOM, PSYPHASE], ids=lambda rules: rules.name)
def test_a_download_that_is_uploaded_again_still_reads_in_both_languages(rules):
    scene = Scene(rules)
    english, russian = (Translator(rules.catalogue, language) for language in ("en", "ru"))
    before = library.as_text(rules.library(scene.game), russian)
    scene.upload(library.as_text(rules.library(scene.game), english))
    assert library.as_text(rules.library(scene.game), russian) == before


@pytest.mark.parametrize(
    ("name", "id"),
    [("Long  Rifle!", "long-rifle"), ("Ёжик", "ежик"), ("Taken", "made-up"), ("🦔", "made-up")],
)
def test_a_thing_made_in_a_form_gets_its_name_as_its_id_if_it_can(name, id):
    assert free_id(SimpleNamespace(new_id=lambda: "~made-up"), name, {"taken"}) == id
