## Pieces of other messages

numbered = { $name } { $number }
mention = <@{ $user }>
moment = <t:{ $epoch }:f> (<t:{ $epoch }:R>)
pair = { $name }: { $value }
joined = { $first } · { $second }
former-member = a former member
listed = { $items }
two-lines =
    { $first }
    { $second }

## Refusals

only-gm = Only this campaign's GM can do that.
no-seat = You have no character here. Press Join on the board, or use /join.
no-character = No character of yours is in play. The GM or organiser can let you bring in a new one.
not-in-control = { $name } is not under your control now.
not-yours = { $name } is not your character.
not-your-prompt = That decision is someone else's.
prompt-closed = That has been answered already, or is no longer open.
nothing-to-answer = Nothing of that kind is waiting for you.
nothing-to-pick = { $what }: there is nothing to choose from now.
option-gone = { $what }: that choice is no longer there.
ambiguous = “{ $typed }” could be { $names }. Which one?
unknown-option = { $what }: there is no “{ $typed }”.{ $count ->
        [0] { "" }
       *[other] { " " }Try: { $names }.
    }
bad-number = { $what }: “{ $typed }” will not do. Give a whole number from { $least } to { $most }.
too-long = { $what }: that is { $length } characters, and the limit is { $limit }.
flag-unavailable = “{ $what }” does not apply now.
over-limit = { $what }: the limit is { $limit }.
already-seated = You have a character here already. The GM or organiser can let you bring in another.
character-gone = Your character is no longer yours to play. The GM or organiser can let you bring in another.
retire-later = During a mission, only the GM can retire a character.
undo-made-as-gm = You did that as a GM, so only a present GM can undo it.
round-in-doubt = That may have been meant for an earlier moment. This one has only just begun: { $moment }. If you mean it, press the button.
no-mission = No mission is under way.
no-players = Nobody has joined yet.
no-orders = This ruleset has no standing orders.

## Lines that the engine adds to cards

campaign-created = A new campaign: { $name }
gm-acts-for = *The GM acts for { $name }.*
gm-waives = *The GM waives a check:* { $reason }
answered-by-default = ⏳ { $name } has not answered, so the default applies.
follows-orders = ⏳ { $name } is absent, and follows standing orders.

## Moves that every ruleset has

group-other = Other moves
group-table = The table
param-who = Who acts
param-name = Name
param-player = Player
param-text = Text
param-setting = Setting
param-value = Value
param-target = Target

move-scene = Post a scene
    .help = Tell the table what happens, with a picture if you have one
    .words = scene
    .title = Title
    .picture = Picture
scene-titled = { $title }
scene-untitled = Scene

move-secret-roll = Secret roll
    .help = Roll dice that only you see. The log keeps the result
    .words = secret
    .dice = Dice, such as 2d6+1
secret-roll-title = Secret roll: { $dice }

move-note = Private note
    .help = Send one player something that only they can read
    .words = note, whisper
note-title = A private note for { $name }
note-from-gm = A note from the GM: { $text }

move-got-it = Got it
    .help = Take a note out of your inbox. It stays in your log
note-unread = { $name } has not read this note. It stays in their log and their recap.
entry-undone = Entry #{ $number } was undone.
note-read = Note read

move-new-character = Allow a new character
    .help = Let a player replace a dead character, play a second one, or come back
may-join-again = { $name } may bring in a new character
may-join-how = Press Join on the board, or use /join.

move-remove-player = Remove a player
    .help = Free a player's seat and take their characters out of play
player-removed = { $name } leaves the campaign

move-settings = Settings
    .help = Change the language or a house rule
setting-changed = A setting has changed
language = Language
language-en = English
language-ru = Русский

move-rename-campaign = Rename the campaign
    .help = Change the name on the board
    .name = Name
campaign-renamed = The campaign is now called { $name }

move-orders = Standing orders
    .help = Say what your character does when you are not here
    .words = orders
    .setting = Order
orders-changed = New standing orders for { $name }

## Long work

worker-died = That work was interrupted, and nothing has changed. Try again.
worker-overran = That work took over { $seconds } seconds and was stopped. Nothing has changed. Try it with fewer units or a simpler map.

## The inbox

inbox-all = Everything that waits
suggestion-by-default = *If you have not answered by the deadline, the bot answers: { $answer }.*
inbox-shown = *shown above*
inbox-pick = Open another…
inbox-earlier = ◀ Earlier ones
inbox-later = Later ones ▶

## Typed moves

unknown-move = I know no move called “{ $typed }”. Use /help to see them all.
several-prompts = Several decisions of that kind are open. Answer from your inbox.
say-who = Say who acts: add “as” and the character's name.
words-left-over = { $move }: I do not understand “{ $typed }”.
typed-fillers = a, an, the, at, on, to, in, into, onto, toward, towards, behind, against, up, with, using, and, of, for, from, my, again, now, please
typed-as = as
typed-roll = roll, r
