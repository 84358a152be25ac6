command-campaign = Start or set up a campaign in this channel
command-create = Start a campaign in this channel, with you or the bot as its GM
    .ruleset = The rules to play by
    .name = The campaign's name
    .language = The language of the board and the cards. By default, yours
    .scenario = A ready scenario to open with
    .gm = Who runs the game. By default, you. With the bot, you play and see no secrets
command-join = Take a seat and make a character
    .name = Your character's name. By default, yours
command-turn = See where you stand, and play your whole turn
command-sheet = Open a sheet
    .name = Whose. By default, your own
command-board = See the board, privately and in your language
command-gm = Open the GM's private screen
command-undo = Take back the latest move
command-log = Read the campaign's journal
    .number = The number on a card, to read that entry
command-recap = See the story so far, or what has happened since your last move
command-bestiary = See what the squad has learnt of each kind of alien
command-orders = Set your standing orders, or say that you are away
command-help = See how to play, and every move
command-schedule = Rollovers and deadlines
command-schedule-show = See the schedule and its next times
command-roll = Roll dice
    .dice = Such as 2d6+1, 4d6kh3 or d8!, with a comment if you like
    .secret = Show the result to you alone
command-odds = Work out the exact odds of a roll
    .at-least = The total that you need
command-move = Make any move, by its name
    .name = The move
    .details = Its target and the rest, in words

help-welcome =
    Fireteam referees play-by-post campaigns. Start one in this channel with `/campaign create`, and pick the scenario `first-contact` to be playing in a minute.
    `/roll` and `/odds` work anywhere.
help-playing = **Playing.** Press **Join** on the board. `/turn` shows where you stand and what you can do. The commonest moves are buttons on the board and on each card, and **All moves…** has the rest. You can also use `/{ $name }`, or end a post with a mention of the bot and the move.
    `/recap` tells you what you missed, `/orders` sets what happens without you, and `/undo` takes back your move until dice are rolled. `/story` has your portrait and your posts in the chronicle.
help-running = **Running the game.** `/gm` opens your screen, with hidden units and the rulings that wait. You can act for anyone, waive a check with **Do it anyway**, and `/undo` anything. `/schedule set` keeps the game moving.

demo-campaign = Demo
demo-gm = GM
demo-first-player = Vega
demo-second-player = Rook
demo-third-player = Lumen
demo-spectator = Spectator
