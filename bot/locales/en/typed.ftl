## Answers to a post

typed-role = { $name }, that mentions my role, and Discord hides such posts from me. Edit the post, and pick the **@{ $bot }** that has a picture and the APP tag.
typed-open = { $name }, only you will see it.
    .button = Open
typed-unconfirmed = { $name }, look that move over before it is made.
    .button = Continue
typed-used = { $name }, that post has had its move. For another, write a new post.
typed-too-old = { $name }, that post is too old for an edit to make a move. Write a new post.
typed-undo-other = { $name }, the latest move is not yours, so look at it first.
    .button = Undo…
typed-only-talk = That reads as a question, a quotation or talk about a move, so I did not make it. To make it, put the move alone after the mention, on one line.
typed-too-many-words = That is too long for a move: I read at most { $limit } names and words after it.
typed-help =
    End a post with **a mention of me and your move**, in your own words.
    `attack the second gleaner` · `attack 2` · `attack nearest` · `move to cover`
    I also know `sheet`, `undo`, `board`, `recap` and `roll 2d6`.
    The story can go before the mention, or on the next line. Questions and quotations are not played.
    .button = Full help

## Words that can be typed. Those of every language work in any campaign.

# Skipped before a move's name.
typed-openers = i, i'll, i'm, im, we, we'll, will, am, going, gonna, to, want, wanna, try, let's, lets, let, me, ok, okay, alright, so, then, now, and, just, please
# Skipped within a move's name, and among its arguments.
typed-articles = a, an, the, my, his, her, their, our, that, this
# Nouns and pronouns that name no option in particular.
typed-anyone = it, him, them, one, enemy, alien, target, foe, weapon, gun, turn, round
# Between the moves of a turn.
typed-then = and, then
typed-from = from
typed-number-words = number, no, #
# In place of a move's name or an argument, these make it talk.
typed-talk = can, could, should, would, may, might, must, shall, do, does, did, is, are, was, were, what, how, why, when, where, which, who, if, unless, or, maybe, perhaps, not, no, never, don't, dont, won't, wont, can't, cant, cannot, didn't, doesn't, shouldn't, wouldn't, i'd, you, he, she, they
# At the start of a move's free text, these make it a remark.
typed-remarks = is, was, or, not, no, means, seems, sounds, would, what, wait, sorry, a, lol
# They begin with the name of a move, and do not mean it.
typed-idioms = hold on, hold up, wait up, wait please, back up
typed-page-openers = show, open, see, view, my, the
typed-page-help = help, info, rules, commands, how to play, how do i play, what can i do, need help, i need help, ?
typed-page-sheet = sheet, character sheet, character, stats, status
typed-page-undo = undo, undo that, undo it, undo move, undo last, undo last move, take that back, take it back
typed-page-board = board, map
typed-page-recap = recap
typed-page-log = log, journal
typed-page-inbox = inbox
typed-page-panel = moves, all moves, menu
typed-page-turn = turn, my turn
typed-page-gm = gm
