## Buttons and menus

all-moves = All moves…
more-moves = More moves
open = Open
read-on = Read on
back = Back
previous-page = ◀ { $page }/{ $count }
next-page = { $page }/{ $count } ▶
other-options = Other choices
no-option = None
type-it = Type it…
which-prompt = Which decision
number-range = From { $least } to { $most }
do-it-anyway = Do it anyway
try-again = Edit and try again
and-more = { $count } more
awaited = Has yet to act
act-for = Act for…
board = Board
sheet = Sheet
sheets = Sheets
whose-sheet = Open a sheet
recap = Recap
orders = Standing orders
undo = Undo
log = Log
help = Help
gm-screen = GM screen
the-gm = GM
odds-warning = ⚠️ { $warning }
ruleset = Ruleset
scenario = Scenario

## Cards, the board and private screens

details = Details
card-result = { $action } — { $results }
card-more = …and { $count } more in **{ details }**
card-untitled = What happened
card-waiting = Something is waiting for { $names }
card-rejected = Discord would not take this move's card. The move stands, and is in the log.
board-empty = Nobody has joined yet. Press **Join** to play. The GM runs the game from **GM screen**.
board-awaited = ⏳ Yet to act: { $names }
board-aliens = 👽 The aliens' turn: { $who ->
        [gm] the GM is to play or approve it
        [decision] it waits for a decision
       *[bot] the bot is playing it
    }
board-deciding = ❓ To decide: { $names }
board-no-deadline = ⏰ No deadline
board-may-join = 🪖 May **Join** with another operative: { $names }
board-away = 💤 Away: { $names }
board-deadline = ⏰ Deadline: { $due }
board-rollover = ⏰ Next turn: { $due }
gm-title = GM screen · { $moment }
onlooker = You are watching this campaign. Press Join to play in it.
inbox-count = Inbox ({ $count })
inbox-title = Inbox · { $page } of { $count }
answer-by = ⏰ Answer by { $due }
orders-intro = These apply when a deadline passes without you, and while you are away.
log-open = Read an entry
log-earlier = Earlier
log-latest = Latest
story-so-far = The story so far
story-cast = Who is who
story-gm = GM: { $name }
story-bot-is-gm = The bot is the GM.
story-name = **{ $name }**
story-token = `{ $mark }` **{ $name }**
story-player = played by { $name }
recap-your-move = ▶ Your move: { $names }
recap-at-ease = Nothing is awaited of you.
recap-since = Since your last move:
recap-lately = Lately:
recap-nothing = Nothing has happened since your last move.
undo-question = Undo #{ $number }: { $title }?
undo-confirm = Undo it
undo-keep = Keep it
undone-title = ↩ Undone #{ $number }: { $title }
roll-title = { $name } rolls: { $what }
odds-title = Odds for { $dice }
odds-row = { $bar } **{ $total }** or more: { $chance }

## Refusals

no-campaign = There is no campaign in this channel. Start one with /campaign create.
no-server = A campaign lives in a server's channel or thread, not in a direct message.
campaign-exists = This channel has a campaign already. Start another in its own channel or thread.
campaign-unnamed = The campaign needs a name that can be seen.
ruleset-missing = This campaign's ruleset, { $name }, is not loaded. Nothing is lost: ask the bot's host to restore it.
other-ruleset = This campaign does not use { $asked }. Its moves are under /{ $actual }.
control-expired = That control is out of date. Here are the current ones.
already-done = You have just done that, and it counts once.
moment-passed = That was meant for an earlier moment. It is now: { $moment }.
no-sheets = Nobody has a sheet yet.
no-entry = The log has no entry { $number } for you to read.
undo-nothing = There is nothing to undo.
undo-not-yours = The latest entry is not yours, so only the GM can undo it.
undo-sealed = Dice were rolled, so only the GM can undo that.
undo-saw-more = That move may have shown something new, if only empty ground, so only the GM can undo it.
undo-moved-on = That is no longer the latest entry. Use /undo again.
missing-permissions = The bot lacks permission in this channel: { $names }. Ask a server manager to grant it.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
permission-embed-links = Embed Links
permission-attach-files = Attach Files
fault = Sorry, something went wrong in the bot, and nothing has changed. Its host can find the cause in the log under { $reference }.
database-away = Sorry, the bot cannot use its database just now, and nothing has changed. Try again in a minute.
database-in-doubt = Sorry, the bot lost its database while saving, and cannot tell whether this was saved. Before you try again, wait a minute and look at /log: if it was saved, it is there.
bot-stopping = The bot is shutting down or restarting, and nothing has changed. Try again in a minute.
too-many-at-once = Too many requests at once: this one was skipped. Wait for the answers to the others, then try again.
command-outdated = The bot no longer has this command in this form. Restart Discord to get its current commands.
fault-after-move = Your move was made, but the bot then went wrong. Its host can find the cause in the log under { $reference }.

## Answers to typed moves

typed-refused = { $name }, that move was not made.
    .button = Why?
typed-unfinished = { $name }, that move needs one more choice or your confirmation.
    .button = Continue
typed-private = { $name }, done.
    .button = See the result
typed-nothing = { $name }, type a move after the mention, or use the button.
    .button = All moves…
typed-not-yours = That button is for the person who typed the move.

## Stored text that cannot be shown

entry-unreadable = This entry is damaged, and cannot be shown
text-unreadable = (text that cannot be shown)
