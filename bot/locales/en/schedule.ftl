## The GM's moves

group-schedule = Schedule

move-schedule-set = Set the schedule
    .help = Say when turns roll over by themselves
    .when = When, such as: every 2 days at 20:00
    .timezone = Time zone, such as Berlin or UTC+3
move-schedule-deadlines = Set deadlines
    .help = Limit the time for each round of a mission, and for each answer
    .rounds = For a round, such as 24 hours, or off
    .answers = For an answer, such as 6 hours, or off
move-schedule-pause = Pause the schedule
    .help = Stop all rollovers and deadlines until you resume them
move-schedule-resume = Resume the schedule
    .help = Start rollovers and deadlines again
move-schedule-now = Roll over now
    .help = End the round or the turn at once, as its deadline would
move-schedule-extend = Extend
    .help = Give everyone more time, this once
    .by = By how long, such as 12 hours
schedule-off-words = off, none, never, no, 0

schedule-changed = The schedule has changed
schedule-resumed = The schedule is running again
schedule-stopped = The schedule is paused
schedule-extended = More time: { $by }
schedule-resume-how = /schedule resume starts it again.
schedule-cadence = Rollovers: { $cadence }
schedule-round-limit = Time for each round of a mission: { $limit }
schedule-prompt-limit = Time for each answer: { $limit }
schedule-next = Next:
schedule-time = ⏰ { $time }
schedule-none = There is no schedule. /schedule set makes one.
schedule-is-paused = The schedule is paused.
schedule-awaits-gm = The mission waits for the GM. There is no deadline until play goes on.
schedule-is-running = The schedule is running already.
schedule-no-limits = Give a time for rounds, for answers or for both, such as 24 hours.
schedule-nothing-due = No deadline is running, so there is nothing to extend.

## The clock's cards

rollover-title = ⏰ { $moment }: the turn rolls over
deadline-title = ⏰ { $moment }: time is up
answers-run-out = ⏰ The time to answer is up
reminder-title = ⏳ { $moment }: time is running out
reminder = Still awaited: { $users }. After { $due }, standing orders and defaults apply.
rollover-late = The bot was down when this fell due, at { $due }. It has run once, and any other missed rollovers are skipped.
schedule-unattended = Nobody has played for { $count } rollovers, and the game does not go on unattended.
schedule-no-channel = The bot could not post in this channel.
schedule-fault = The rollover failed, and nothing has changed. The bot's host can find it in the log under { $reference }.

## Being away

move-away = Away until…
    .help = Nobody waits for you or pings you, and your standing orders play
    .words = away, away until
    .until = Until when, such as Friday or 3 days
move-back = I am back
    .help = Play your own moves again
    .words = back
away-title = { $name } is away
away-until = Standing orders play until { $until }.
back-title = { $name } is back
not-away = You are not marked as away.
move-gm-away = The GM is away until…
    .help = Meanwhile the bot plays the aliens and answers for the GM
    .until = Until when, such as Friday or 3 days
move-gm-back = The GM is back
    .help = The bot stops standing in for the GM
gm-away-title = The GM is away
gm-away-until = The bot plays the aliens and answers for the GM until { $until }.
gm-back-title = The GM is back
board-gm-away = 💤 The bot stands in for the GM until { $until }
