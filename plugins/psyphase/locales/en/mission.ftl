## The turn

passes = { $name } passes the { $phase } phase
passes-turn = { $name } passes for the rest of the turn
phase-ends = The { $phase } phase ends
lull = A whole round has gone by with nothing to decide. Pass to go on.
worn-off = *No longer in effect: { $things }*
thing-on = { $thing } ({ $name })

## Missions

joins = { $name } joins the squad
mission-begins = Mission: { $name }
won-by-xcom = Victory: no alien is left
won-by-aliens = Defeat: the squad is down
awaiting-debrief = Play stops until the GM ends the mission.
end-mission-question = { $result }. End the mission, or bring on another model.
mission-ends = Mission over: { $name }
mission-result = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }. Killed or critically wounded: { $casualties }.
fate-awaited = 🩸 **{ $name }** is critically wounded. The GM decides whether they live.
survival-question = { $name } is critically wounded. Do they live?
debrief-title = Debrief: { $name }
pulls-through = **{ $name }** pulls through, and recovers 1 Wound with each rollover.
victory-rest = The victory buys the squad some rest. Wounds restored: up to { $wounds } each.
is-mourned = 🕯 **{ $name }** will not be coming back. Their player can join with a new operative.
rest = Rest: the wounded recover 1 Wound
reload = reloading

## The GM's changes

arrives = { $name } appears at { $at }
is-removed = { $name } leaves the table
vanishes = { $name } slips out of sight
is-placed = The GM places { $name } at { $at }
value-set = { $name } · { $setting }: { $value }
gains = { $name } gains: { $what }
loses = { $name } loses: { $what }
all-effects = all effects and locks
measure-set = From { $name } to { $target }: { $ruling }
measure-holds = The GM's ruling holds until either model moves.
measures-cleared = The bot measures everything again
concealed = { $percent }% concealed
terrain-harmed = { $piece }: { $harm }
wired = { $device } now opens and shuts { $piece }
unwired = { $device } no longer opens { $piece }
piece-height = { $height } high
