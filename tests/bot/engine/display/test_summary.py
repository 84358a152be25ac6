from bot.engine.display.events import Change, Line, Roll, Title, Track, Unit
from bot.engine.display.summary import CARD_LINES, phone_lines, summarise
from bot.engine.text.catalogue import Translator, core_catalogue
from bot.engine.text.labels import Language, listed

HEALTH, GEAR = listed(["Health"]), listed(["Gear"])


def title(text, rank="plain"):
    return Title(listed([text]), rank)


def shot(who, *results):
    return [title(f"{who} shoots"), *(Roll("6", gist=result) for result in results)]


def card(*blocks):
    head, lines, _ = summarise(Translator(core_catalogue(), Language.EN), blocks)
    return [line.replace("**", "").replace("\xa0", " ") for line in (head, *lines)]


def test_the_action_that_came_to_most_heads_the_card():
    told = card(title("Ann moves"), *shot("Grub", "miss"), *shot("Ann", "hit", "1 wound"))
    assert told == ["Ann shoots — hit, 1 wound", "▸ Ann moves", "▸ Grub shoots — miss"]


def test_a_leading_title_heads_the_card_wherever_it_stands():
    assert card(*shot("Ann", "hit"), title("Debrief", "lead")) == ["Debrief", "▸ Ann shoots — hit"]


def test_quiet_titles_details_and_empty_gists_are_left_out():
    assert card(title("Ann is done", "quiet"), Line("Movement left", True), Roll("3", gist="")) == [""]


def test_a_spare_title_is_used_only_for_want_of_another():
    assert card(title("Round 2", "spare"), Line("Rain")) == ["Round 2", "Rain"]
    assert card(title("Round 2", "spare"), *shot("Ann", "miss")) == ["Ann shoots — miss"]


def test_a_roll_that_stands_alone_is_not_taken_for_the_actions_result():
    told = card(*shot("Grub", "hit"), Roll("4", gist="Ann soaks it", alone=True))
    assert told == ["Grub shoots — hit", "▸ Ann soaks it"]


def test_an_entry_from_before_gists_keeps_its_dice():
    assert card(title("Ann shoots"), Roll("4 + 2", total=6)) == ["Ann shoots", "🎲 4 + 2 = 6"]


def test_only_tracks_that_matter_and_new_conditions_are_shown():
    tracks = [Track(HEALTH, 1, 3), Track(GEAR, 5, is_minor=True)]
    hurt = Change(Unit("a", "Ann", tracks, ["prone", "Shaken"], "A"), [3, 6], kept=[0])
    reloaded = Change(Unit("b", "Grub 2", tracks, ["prone"], "2"), [1, 6], kept=[0])
    assert card(title("Hit"), hurt, reloaded) == ["Hit", "`A` Ann · Health ▰▱▱ 3 → 1\N{EM SPACE}Shaken"]


def test_a_long_turn_loses_its_misses_first_and_keeps_each_death_with_its_cause():
    misses = [block for number in range(30) for block in shot(f"Grub {number}", "miss")]
    told = card(title("Aliens", "lead"), *misses, *shot("Queen", "hit"), Line("Ann dies."))
    assert sum(map(phone_lines, told)) == CARD_LINES
    assert told[-3:] == ["▸ Queen shoots — hit", "Ann dies.", "…and 22 more in Details"]
