## The screen

my-turn = My turn
turn-you = YOU
turn-suggested = Your turn
turn-instead = Or play this instead
turn-play-best = Play { $number } (suggested)
turn-play = Play { $number }
turn-best-with-story = ✍ Play 1 with a few lines…
turn-with-story = ✍ Play it with a few lines…
turn-planned = 📝 Still to come, each in its phase: { $steps }
turn-nothing-awaited = Nothing is awaited of you. You will be pinged when that changes.
turn-followers = 👥 { $names }: played by the bot along with your turn. To do it yourself, use **All moves…** first.
turn-standing = 🛡 { $answers }
turn-orders = Standing answers
turn-orders-intro = These answer for you at once, so that nobody waits. You can always choose to be asked.
danger-low = 🟢 little danger
danger-some = 🟡 some danger
danger-high = 🔴 great danger

## Building a turn

turn-build = Build my own…
turn-building = Building a turn
turn-pick-first = Pick your first step. Nothing is played until you say so.
turn-pick-next = Or pick another next step.
turn-danger-key = The numbers on the map show the danger there: 🟢 little, 🟡 some, 🔴 great.
turn-steps = Steps
turn-other-steps = Other steps
turn-type-hint = move to F7 and shoot skulker 2
turn-play-this = Play this turn
turn-play-ticked = Play only the ✓ steps
turn-do-nothing = Do nothing this turn

## Cards

turn-of = { $name }'s turn
turn-stays = { $name } stays put for now
turn-passes = { $name } holds still
turn-stored = { $name }'s plan is stored
turn-cancelled = { $name }'s plan is cancelled
turns-play-out = The squad follows its plans
turn-join-again = 🪖 You need not sit this out: another operative is ready for you.
turn-contact = ❗ New contact! { $name } stops to choose the rest of the turn.
step-replaced = ↪ { $name }: next best { $move } instead.
step-dropped = ✖ { $name }: { $move } is no longer possible.

## Refusals

turn-how = Open `/turn` to choose your turn.
no-turn-now = You have no turn to play now.
turn-target-gone = Your target is out of the fight or out of sight, so nothing was played.
turn-has-changed = Things have changed since you looked, so nothing was played.
turn-none-stored = You have no plan to cancel.
turn-step-incomplete = One step ({ $move }) does not say where or at whom.
turn-not-a-step = { $move } cannot be a step of a turn. Make it by itself.
turn-one-operative = A turn's steps must all be one operative's.
turn-too-long = A turn can have at most { $limit } steps.

## Moves

group-turn = Your whole turn
move-play-turn = Play a whole turn
    .help = Open /turn, or type its steps: move to F7 and shoot skulker 2
    .plan = The turn
move-cancel-turn = Cancel my plan
    .help = Forget the steps that you have stored for later phases
