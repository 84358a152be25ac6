## The squad and its missions

operatives = Operatives
mission-under-way = That waits until the mission is over.
plan-played = Already played
difficulty = Difficulty
difficulty-normal = Normal
difficulty-easy = Easy: fewer enemies, who make mistakes
difficulty-hard = Hard: more enemies, who play their best

## Objectives on the board

goal-main = 🎯 **{ $name }**
goal-optional = ⭐ Optional: **{ $name }**
goal-done = ✅ { $name }
goal-missed = ❌ { $name }
goal-secret = 🔒 secret
goal-destroy = Destroy: { $what }
goal-destroy-all = Defeat every enemy
goal-destroy-target = Destroy the target
goal-reach = Reach: { $what }
goal-hold = Hold: { $what }
goal-recover = Recover: { $what }
goal-rescue = Rescue: { $what }
goal-escort = Escort: { $what }
goal-escort-target = Escort them to safety
goal-capture-target = Capture the target alive
goal-survive = Survive
goal-extract = Get out: { $what }
goal-site = { $name } ({ $at })
goal-carrier = carried by { $name }
goal-leader = following { $name }
goal-alone = ⚠️ left alone: get there by the end of round { $round }
goal-extract-later = once the rest is done
goal-progress = { $bar } { $done }/{ $needed }
goal-rounds = rounds { $bar } { $done }/{ $needed }
goal-by-round = by round { $round }
goal-escape = must not reach: { $site }
goal-protect = keep safe: { $names }
goal-max-losses = { $count ->
        [0] nobody may die
       *[other] deaths allowed: { $count }
    }
steps-ahead = { $steps ->
        [0] at the landing
        [one] { $steps } step in
       *[other] { $steps } steps in
    }
mission-rounds-left = ⏳ Rounds left: { $count }
last-round = ⏳ **This is the last round.** If it ends with the job undone, the mission is lost.

## What happens to them

mission-news = Mission: { $name }
objective-added = **New objective.** { $objective }
objective-done = ✅ **Achieved:** { $name }
objective-failed = ❌ **Failed:** { $name }. { $reason }
failed-protected = Someone who had to be kept safe has fallen.
failed-losses = The squad has lost too many.
failed-escaped = The target got away.
failed-target-dead = The target is no longer alive.
failed-late = It is too late.
failed-abandoned = Nobody came back for them in time.
failed-by-gm = The GM has ruled so.
carried-dropped = ⚠️ Dropped: **{ $what }**. Another operative can pick it up.
led-alone = ⚠️ **{ $what }** is left alone. Another operative must take over by the end of the next round.
reinforcements = ⚠️ Joining the fight: { $names }
reinforcements-unseen = Joining the fight unseen: { $names }
enemy-flees = 🏃 What is left of the enemy flees the field.
enemy-located = 📡 Command has located the remaining enemies.

## Working on them

move-objective = Objective
    .help = Spend an action on an objective: take, free, destroy or capture
    .task = Task
task-destroy = 🎯 Destroy: { $what }
task-take = 🎯 Pick up: { $what }
task-lead = 🎯 Lead out: { $what }
task-take-over = Take over: { $what }
task-capture = 🎯 Capture: { $what }
task-captured = **{ $name }** is taken alive.
task-progress = Done so far: { $done } of { $needed }.
task-destination = Now bring **{ $what }** to: { $to }.
task-too-far = Get closer first: { $name } ({ $at }).
too-strong-to-capture = { $name } is too strong to be taken alive. Weaken it first.
task-none = No objective needs an action now.
not-in-the-fight = Only an operative who is in the fight can do that.

## Withdrawing

move-withdraw = Call a withdrawal
    .help = Call for the squad to give up the mission, or take your call back
withdrawal-warning = If most of the squad calls for this, the mission is given up as the round ends.
withdrawal-take-back = This takes back your call to withdraw.
withdrawal-call = { $name } calls for a withdrawal
withdrawal-uncall = { $name } takes back the call to withdraw
withdrawal-called = 🏳️ Calling for a withdrawal: { $names }
withdrawal-votes = { $missing ->
        [0] 🏳️ The squad withdraws as this round ends.
       *[other] 🏳️ To agree, choose “{ move-withdraw }”. Calls still needed: { $missing }.
    }

## The end

outcome-success = Success
outcome-failure = Failure
outcome-withdrawal = Withdrawal
ending-squad-down = No operative is able to fight
ending-objective-failed = A main objective has failed
ending-objectives-done = The job is done
ending-enemies-down = No enemy is left to fight
ending-withdrew = The squad has pulled out
ending-out-of-time = Time has run out
ended-by-gm = By the GM's word
still-hidden = still hidden: { $count }
mission-decided = { $reason }. End the mission?
debrief = Debrief: { $name } · { $outcome }
debrief-success = 🏆 { $summary }
debrief-failure = 💀 { $summary }
debrief-withdrawal = 🏳️ { $summary }
debrief-rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
debriefed = “{ $name }” has ended: { $outcome }. You can overrule that until the next move is made.
debrief-taken-back = The GM has taken back the earlier debrief, with its rewards.
playing-on = The mission goes on
param-outcome = Result
param-special = A special achievement
move-end-mission = End the mission
    .help = Choose the result, and run the debrief
move-close-mission = Go to the debrief
    .help = End a mission that has been decided
move-play-on = Play on
    .help = Keep the mission going
move-resume-mission = Reopen and play on
    .help = Take the debrief back, and return to the mission as it stood
move-change-outcome = Change the result
    .help = Run the debrief again, with another result
move-set-objective = Rule on an objective
    .help = Call an objective achieved or failed, or open it again
    .objective = Objective
    .state = Ruling
move-set-rounds-left = Set the rounds left
    .help = Change how long the squad has, counting this round
    .count = Rounds
goal-state-open = Open
goal-state-done = Achieved
goal-state-failed = Failed
objective-set = The GM rules on “{ $name }”: { $state }
objective-unchanged = “{ $name }” already stands so: { $state }.
no-objectives = This mission has no objectives.

## Mistakes in a mission's file

plan-not-steps = It must be a number of steps from the landing, from 0 to 9.
plan-no-terrain = This ruleset has no terrain that a trigger can change.
plan-no-door = There is no shut door at this place.
plan-key-unused = “{ $kind }” does not take this key, or not together with the others given.
plan-needs-main = At least one objective must be neither optional nor added by a trigger.
plan-secret-main = A secret objective must be optional. To spring a main one on the squad, add it by a trigger.
plan-past-the-end = The mission is over after round { $rounds }. Raise its “rounds”, or lower this.
plan-target-may-be-absent = At least one unit of this group must come without “min_squad” or “min_difficulty”.
plan-needs-allies = Every unit of this group must be an ally. To escort someone who is not a unit, name them in “carry”.
plan-needs-enemies = Every unit of this group must be an enemy.
plan-terrain-choices = It must be one of: { $choices }.
plan-trigger-does-nothing = A trigger needs at least one of: { $keys }.

## Reserves

reserve-timing = Reserves for the fallen
reserve-timing-at-once = At once, one for each player in a mission
reserve-timing-between-missions = Only between missions
reserve-offered = 🪖 { $player }: until { $name } is back, **Join** gives you a reserve to play.
replacement-offered = 🪖 { $player }: **Join** gives you a new operative.
reserve-leaves = 🪖 { $name } is back on duty, so { $reserve } returns to the reserve.

## The story so far, and the bestiary

story-results = Earlier missions
bestiary = Bestiary
bestiary-empty = The squad has met no enemy yet. Each kind that it sees is written down here.
bestiary-tally = Seen: { $seen } · Defeated: { $defeated }
bestiary-is-studied = 🔬 studied
bestiary-weapon = ⚔️ **{ $name }**: { $description }
bestiary-temperament = 🧠 Fights as: { $name }
bestiary-fight-it = *Defeat one to learn more.*
bestiary-study-it = *Take one alive to learn the rest.*
bestiary-studied = 🔬 The bestiary now tells all about: **{ $kind }**.
