## Settings

aliens-player = Who plays the aliens
aliens-player-review = The bot, after the GM's review
aliens-player-bot = The bot, at once
aliens-player-gm = The GM
absent-order = If I miss my turn
absent-order-careful = Careful: fight from cover, and keep up with the squad
absent-order-hold = Hold: stay put and fire
absent-order-advance = Advance: press on to the enemy and the goal
absent-spending = While I am absent, the bot may
absent-spending-nothing = Spend nothing scarce
absent-spending-supplies = Spend grenades and other supplies
absent-spending-anything = Spend supplies and risk dangerous powers
impossible-step = If a step of my turn becomes impossible
impossible-step-next-best = Take the next best of its kind
impossible-step-drop = Drop it

## Temperaments

kind-temperaments = Temperaments
temperament-skirmisher = Skirmisher
temperament-brute = Brute
temperament-sniper = Sniper
temperament-guard = Guard
temperament-controller = Controller
temperament-coward = Coward

## Cards

aliens-turn = The aliens' turn
turn-hurts = { $title }: { $names } { $count ->
        [one] is
       *[other] are
    } hit
nothing-seen = The squad sees nothing stir.
goes-on = { $title }, continued
calls-friends = { $name } raises the alarm.
unit-breaks = { $name } breaks and runs.
bot-takes-over = The bot plays the aliens.
undone-up-to = The rest of that turn, up to #{ $number }, is undone with it.
bot-is-held = The aliens now wait for the GM, or for the deadline.
bot-rests = Nobody in the squad has acted, so the aliens wait for someone's move or for the deadline.
bot-turn-failed = The aliens' turn is delayed
bot-turn-fault = The bot ran into a fault, and nothing was played. The bot's host can find it in the log under { $reference }.
bot-will-retry = The bot will try again: { $due }.
bot-gives-up = The bot will try again after anyone's next move. The GM can also move the aliens by hand.

## The plan

group-opponent = Opponent
plan-title = Plan · { $moment }
plan-ready = The aliens' plan is ready
plan-question = The aliens' plan waits for your review.
plan-open = See the plan
plan-deadline = Unless you change it, this is played at the deadline: { $due }.
plan-change = Change a unit's turn…
plan-now = Planned: { $reason }
plan-nothing = Does nothing
plan-by-hand = Play it by hand
plan-changed = The plan is changed
plan-has-changed = The plan has changed since you opened it. Look at it again.
plan-change-how = Open the plan from the GM's screen, and pick a unit there.
opponent-not-due = The aliens have nothing to play now.
mood-patrol = on patrol
mood-search = searching
mood-fight = fighting
mood-guard = on guard
mood-hold = holding
mood-withdraw = withdrawing
mind-calm = not alerted
mind-alerted = alerted
mind-broken = broken

move-bot-plays = Let the bot play
    .help = The bot plays the rest of the aliens' turn
    .edition = Version of the plan
move-accept-plan = Play this plan
    .help = The aliens do what the plan shows
    .edition = Version of the plan
move-plan-again = Plan afresh
    .help = The bot plans the aliens' turn from the start, for you to review
move-change-plan = Change the plan
    .help = Give one unit another turn. Use the plan's menu for this
    .cue = Unit
    .choice = Its turn

## Standing intents

move-set-intent = Give an intent
    .help = Tell a unit or a group to hold, guard, hunt or withdraw until further notice
    .units = Who
    .intent = Intent
    .subject = What to guard, or whom to hunt
standing-intent-free = Act freely
standing-intent-hold = Hold
standing-intent-guard = Guard
standing-intent-hunt = Hunt
standing-intent-withdraw = Withdraw
intent-everyone = All of them
intent-kind = { $kind }: all { $count }
intent-own-place = Where each stands
intent-squad = The whole squad
intent-nobody = There are no aliens on a mission now.
intent-set = Intent given
