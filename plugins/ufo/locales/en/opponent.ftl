## The enemy's moves

group-enemy = The enemy's moves
enemy-move = The enemy's move
value-surprise = Rounds of surprise
board-surprise = Surprise: through round { $round }, the enemy only answers your moves.
occasion-miss = { $name }'s 6−
occasion-round-end = End of round { $round }
move-enemy-suppress = Enemy suppresses
    .help = An enemy with an automatic weapon fires one grade down, and the target is Suppressed
move-enemy-flank = Enemy flanks
    .help = An enemy leaves its own cover to get round a target's, which protects them no more
nobody-in-cover = Nobody is in cover.
enemy-flanks = { $name } flanks { $target }
flanked = **{ $target }**'s cover is no use from that side. Change position to get cover again.
move-enemy-cover = Enemy takes cover
    .help = An enemy in the open finds level 1 cover
enemy-takes-cover = { $name } ducks into cover
move-enemy-advance = Enemy moves
    .help = Put an enemy so many steps from the landing. It leaves its cover
    .steps = Steps from the landing
enemy-moves = { $name } moves, and is now { $place }
move-enemy-call = Enemy calls for help
    .help = An enemy that the mission gives a call brings in its help, once
enemy-calls = { $name } calls for help
nobody-answers = Nobody answers.

move-heavy-blow = Announce a heavy blow
    .help = It lands a round later: two more dice, or an area weapon's fire on up to three
blow-too-wide = This weapon's blow can have no more targets than { $most }.
blow-announced = { $name } readies a heavy blow · { $weapon }
blow-warning = ⚠️ The heavy blow lands on **{ $targets }** as round { $round } ends.
blow-how-to-answer = Dodge it with “{ $dodge }”, spoil it with “{ $suppress }”, or take the enemy out.
blow-coming = ⚠️ Heavy blow at { $targets } after round { $round }
blow-dodged = **{ $name }** gets clear of { $enemy }'s heavy blow.
blow-spoilt = **{ $name }**'s heavy blow is spoilt.
blow-lands = 💥 **{ $name }**'s heavy blow lands · { $weapon }

## Lost nerve

nerve-breaks = Nerve breaks
has-fled = Fled
move-enemy-breaks = Enemy breaks
    .help = Have an enemy flee, give up, or strike once more and collapse
    .how = How
rout-flee = Flees
rout-flee-story = **{ $name }** flees the field.
rout-surrender = Gives up
rout-surrender-story = **{ $name }** sinks to the ground and fights no more.
rout-last-strike = Strikes once more and collapses
rout-last-strike-story = **{ $name }** lashes out one last time, and collapses.
move-play-panic = Play a panic
    .help = Say what an operative who is out of control does. It costs them no action
    .how = What they do
nobody-out-of-control = No operative is out of control.
panic-strike = Turns on a comrade
panic-strike-story = **{ $name }** turns on the nearest comrade.
panic-hide = Dives for cover
panic-hide-story = **{ $name }** dives for the best cover, and will not look up.
panic-bolt = Runs a step back
panic-bolt-story = **{ $name }** runs a step back towards the landing.
panic-spray = Fires wildly
panic-spray-story = **{ $name }** fires wildly, and wastes 1 Gear.
panic-freeze = Freezes
panic-freeze-story = **{ $name }** freezes.

## The bot's reasons

plan-chance = { $chance } to succeed
plan-fire = Fires at { $target } · { $odds }
plan-suppress = Suppresses { $target } · { $odds }
plan-blow = Announces a heavy blow at { $targets } · { $dice }d6 { $grade }
plan-flank = Flanks { $target }, who loses level { $level } cover
plan-reveal = Comes out of hiding
plan-call = Calls for help
plan-cover = Ducks into level 1 cover
plan-advance = Moves to step { $steps }, towards the place that it is to take
plan-escape = Runs to step { $steps }, towards its escape
