## The organiser

gm-choice-me = me
gm-choice-bot = bot
ruleset-needs-gm = The bot cannot be the GM of { $name }. Leave out `gm:` to run it yourself.
created-with-bot = The bot is the GM. Press **Join** to play, alone or with friends. The organiser, { $name }, keeps the schedule and the seats, and sees no secrets.
the-organiser = Organiser
organiser-screen = Organiser
organiser-intro = The bot is the GM, and you keep the schedule, the seats and the settings. With a schedule, nobody waits for an absent player.

    An export holds the secrets, and the GM's seat shows them, so the table is told if you take either.
only-organiser = Only the organiser, { $name }, can do that.
only-without-gm = That is for a campaign whose GM is the bot.
gm-is-bot = That is for a GM, and here the GM is the bot. The organiser can take the GM's seat with /gm.
seats-organiser = GM: the bot · Organiser: { $names }
board-empty-without-gm = Nobody has joined yet. Press **Join** to play. The bot is the GM.
help-without-gm = **The bot is the GM.** It plays the aliens and answers every question. Between missions, **What next?** is your vote. The organiser, { $name }, keeps the schedule and the seats with `/gm`.
join-after-mission = You can bring in a new character when this mission is over.
rejoin-how = { $name }, press **Join** on the board to bring in a new character.
undo-without-gm = You can undo only your own move, if it is the latest, and if it rolled no dice and showed nothing new.
move-change-organiser = Change the organiser
    .help = Let someone else keep the schedule and the seats
organiser-changed = { $name } is now the organiser
rescued-organiser-title = The campaign has a new organiser
move-take-gm-seat = Take the GM's seat
    .help = Become the GM in the bot's place, and see every secret
take-gm-seat-warning = You will see every secret, and the table will be told. This cannot be undone.
gm-seat-taken = The bot is no longer the GM. From now on { $name } sees every secret.
exported-title = { $name } has exported the campaign
exported = The file holds the whole campaign, secrets included.

## Between missions

group-next = Next mission
move-next-mission = What next?
    .help = Vote for the next mission, or to stay at base for a turn
    .words = next mission, vote, ready, deploy
    .choice = Your vote
after-the-mission = That can wait until the mission is over.
missions-on-offer = Next mission
mission-on-offer = 🛸 { $mission }
vote-how = Press **What next?** to vote. The squad leaves when everyone has voted.
vote-stay = Stay at base
    .note = One turn passes, and the wounded rest
vote-join-first = You have no character in play. Press Join on the board first.
vote-nobody-fit = Nobody is fit for a mission yet. Vote to stay at base, and the wounded will recover.
vote-unchanged = That is your vote already.
votes-for = { $name } votes for { $mission }
votes-to-stay = { $name } votes to stay at base
vote-awaited = 🗳️ Yet to vote: { $names }
board-offers = 🛸 Missions on offer: { $names }
board-votes = 🗳️ { $choice }: { $names }
vote-last-call = If nobody votes this turn, the squad leaves for { $name }.
