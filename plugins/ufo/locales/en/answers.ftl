## Ready answers

move-ready-answer = Ready answer
    .help = Give one of the bot's answers, and apply its effect
    .answer = Answer
move-ready-find = Ready find
    .help = Give one of the bot's finds
    .answer = Find
move-usual-upgrades = Offer the usual three
    .help = A better stat, something to stay alive, and a new move
    .upgrades = Upgrades
move-judge-bond = Judge by the usual limit
    .help = Confirm an operative's first change of a bond in a global turn, and decline others
    .verdict = Verdict
bond-first = It is this operative's first change of a bond in this global turn.
bond-too-soon = One bond can change in a global turn. Ask again in the next.
reason-council = the Council's verdict on the month
loot-probe = Alien probe
loot-salvage = Salvage
answer-true = The true answer
answer-plain = A plain answer
answer-nothing = Nothing more
    .text = The ruling is closed, with no effect.

## Prices and openings

answer-off-balance = Off balance
    .text = It takes **{ $name }** longer than it should: −1 to the next roll.
answer-fright = A fright
    .text = It very nearly goes wrong, and **{ $name }** knows it: −1 Stress.
answer-torn-pouch = A torn pouch
    .text = A pouch tears open, and **{ $name }** has no time to pick things up: −1 Gear.
answer-cover-lost = Out of cover
    .text = It cannot be done from behind cover. **{ $name }** ends up in the open.
answer-exposed = The enemy fires
    .text = **{ $name }** is in the open for a moment, and { $enemy } sees it.
answer-noticed = Noticed
    .text = **{ $name }** is caught in plain sight. The enemy has an opening.
answer-noise = A noise
    .text = Something cracks under **{ $name }**'s boot. The enemy has an opening.
answer-too-slow = Too slow
    .text = **{ $name }** hesitates a second too long. The enemy has an opening.

## Discoveries

answer-lead = A lead
    .text = **{ $name }** has something to go on: +1 to the next roll.
answer-weak-point = A weak point
    .text = **{ $enemy }** always turns the same side away from fire, and is now Vulnerable.
answer-shortcut = A shortcut
    .text = Two teams on “{ $project }” have been doing the same work. It gains a turn.
answer-find-gear = Gear
    .text = **{ $name }** finds a dropped pack with some Gear in it.
answer-find-medkit = A medkit
    .text = **{ $name }** finds a medkit, still sealed.
answer-find-salvage = Salvage
    .text = **{ $name }** prises loose something that the grey market will want.
answer-find-nothing = Nothing to take
    .text = **{ $name }** finds nothing that can be carried away.
answer-reward = A medkit
    .text = The quartermaster sets a spare medkit aside for **{ $name }**.
answer-scatters = They scatter
    .text = **{ $name }** scatters, and is out of this fight.

## The base

answer-praise = A bonus
    .text = The Council counts more victories than defeats, and votes a bonus.
answer-rebuke = A fine
    .text = The Council counts more defeats than victories, and holds money back.
answer-noted = No verdict
    .text = The Council takes note of the report, and waits for results.
answer-false-alarm = A false alarm
    .text = A sentry fires at a fox, and nobody sleeps. Everyone above Stress 2 loses 1.
answer-probe = A probe
    .text = At dawn a dead probe is found hanging in the fence. It goes to the store.
answer-theft = A theft
    .text = The fence has been cut, and the fuel store is lighter.
answer-sabotage = Sabotage
    .text = Somebody has been at “{ $project }” in the night. It loses a turn's work.

## True answers

truth-base = The base is quiet. There is no enemy here.
truth-nobody-in-sight = No enemy is in sight.
truth-way = { $cover } Steps back to the landing: { $steps }.
truth-cover = The safest way is by { $name }: level { $level } cover.
truth-no-cover = It is open ground every way.
truth-weakest = Your fire would hurt **{ $name }** most.
truth-worst = **{ $name }** can hurt you most: { $weapon }.
truth-ambush = An ambush: **{ $kind }** has been lying in wait.
truth-blow = The heavy blow that **{ $name }** is readying.
truth-caller = **{ $name }** can call for help.
truth-more-coming = More of them may be on the way.
truth-no-surprise = Only what you can see. Nothing is hidden, and nothing more is coming.
truth-position = { $count ->
        [0] None of them is hiding: what you see is all that is here.
       *[other] You make out those that were hiding: { $count }.
    }
truth-leader = **{ $name }** has the strongest will here, and { $habit }.
truth-habit = **{ $name }** { $habit }.
truth-bluffing = **{ $name }** is bluffing: no help is near.
truth-not-bluffing = **{ $name }** is not bluffing: there is help that you have not seen.
truth-afraid = **{ $name }** is afraid.
truth-unafraid = **{ $name }** is not afraid of you yet.
truth-wants-escape = **{ $name }** wants you to look away, long enough to escape.
truth-wants-guard = **{ $name }** wants you away from what you came for.
truth-wants-leave = **{ $name }** wants you gone.
truth-breaks = Only fear: **{ $name }** breaks after losing { $stress } more Stress.
habit =
    .closing = comes straight on, whatever the danger
    .risk = keeps out of harm's way, and will run if things go badly
    .control = would rather pin you down than kill you
    .ambush = bides its time for one heavy blow
    .goal = will not leave its post
    .none = shoots at the exposed, and flanks those in cover
stranger =
    .q1 = It is true as far as they know, but they are leaving something out.
    .q2 = They are more frightened than they let you see.
    .q3 = To keep their head down until all this is over.
    .q4 = A promise that their people will be safe.
    .q5 = Show them that you can protect them.
