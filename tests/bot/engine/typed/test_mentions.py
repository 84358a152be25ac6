"""Which part of a post is addressed to the bot."""

import pytest

from bot.engine.text.labels import Refusal
from bot.engine.typed.mentions import last_mention


def mention(post):
    return last_mention(post.replace("@Fireteam", "<@7>"), 7)


@pytest.mark.parametrize(
    "post",
    [
        "> I dive. @Fireteam attack 2\nBold of you.",
        ">>> Rook wrote\n@Fireteam attack 2",
        'Rook wrote "I dive. @Fireteam attack 2" and left.',
        'Rook wrote "I dive.\n@Fireteam attack 2"',
        "Rook wrote “@Fireteam attack 2”",
        "It goes '@Fireteam attack 2'",
        "Грач написал: «@Fireteam атакую 2»",
        "`@Fireteam attack 2`",
        "```\n@Fireteam attack 2\n```",
        "||@Fireteam attack 2||",
        "~~@Fireteam attack 2~~",
    ],
)
def test_a_mention_that_is_quoted_or_set_aside_is_not_one(post):
    assert mention(post) is None


@pytest.mark.parametrize(
    "post",
    [
        "> @Fireteam attack 2\nNot me. @Fireteam pass",
        "@Fireteam pass\n> @Fireteam attack 2",
        '"Down!" I shout. @Fireteam pass\n"Now," I add.',
        "«Ложись!» @Fireteam pass",
        'I creep 6" and wait. @Fireteam pass\nIt is 3" away.',
        "I don't hesitate. @Fireteam pass",
        "*ducks behind the wall* @Fireteam pass",
        "Down! <:alien:123> 🏃 @Fireteam pass",
        ">@Fireteam pass",
        ">_< Ouch. @Fireteam pass",
        ">50% is enough. @Fireteam pass",
        "Should I? No. @Fireteam: pass",
        "~~@Fireteam attack 2~~ @Fireteam pass",
        "@Fireteam\npass",
    ],
)
def test_a_move_beside_quotations_and_dialogue_is_meant(post):
    mention(post).check_is_not_quoted()
    assert mention(post).line == "pass" and not mention(post).is_in_passing


@pytest.mark.parametrize(
    "post",
    [
        "Just type @Fireteam attack 2",
        "Rook wrote: @Fireteam attack 2",
        "What happens if I @Fireteam attack 2",
        "Don't @Fireteam attack 2",
        "Просто напиши @Fireteam атакую 2",
        "Any move, e.g. @Fireteam attack 2",
    ],
)
def test_a_mention_in_mid_sentence_is_in_passing(post):
    assert mention(post).is_in_passing


@pytest.mark.parametrize(
    "post",
    [
        '@Fireteam "attack 2"',
        "@Fireteam `attack 2`",
        "@Fireteam ||attack 2||",
        "@Fireteam\n> attack 2",
    ],
)
def test_a_move_in_quotation_marks_is_refused(post):
    with pytest.raises(Refusal):
        mention(post).check_is_not_quoted()


@pytest.mark.parametrize(
    ("text", "page", "name"),
    [
        ("help", "help", ""),
        ("Help me, please!", "help", ""),
        ("how do I play?", "help", ""),
        ("помощь", "help", ""),
        ("help Bo", "", ""),
        ("show me my sheet", "sheet", ""),
        ("sheet Gleaner 2", "sheet", "Gleaner 2"),
        ("покажи мой лист", "sheet", ""),
        ("undo my last move\nSorry, all.", "undo", ""),
        ("отмени ход", "undo", ""),
        ("don't undo", "", ""),
    ],
)
def test_pages_are_asked_for_in_words(text, page, name):
    assert mention(f"@Fireteam {text}").page() == (page, name)


def test_a_question_about_undo_undoes_nothing():
    with pytest.raises(Refusal):
        mention("@Fireteam undo?").page()


@pytest.mark.parametrize(
    ("text", "dice"),
    [
        ("roll 2d6+1", "2d6+1"),
        ("I roll d20\nI hold my breath.", "d20"),
        ("roll (1d4+1)*2", "(1d4+1)*2"),
        ("roll adv d20", "adv d20"),
        ("бросок кФ", "кФ"),
        ("я бросаю 2к6", "2к6"),
        ("don't roll 2d6", ""),
        ("бросаю гранату", ""),
    ],
)
def test_free_dice_are_told_from_moves(text, dice):
    assert mention(f"@Fireteam {text}").dice() == dice
