## Figures

decimal = { $units }{ $tenths ->
        [0] { "" }
       *[other] .{ $tenths }
    }
inches = { $value }″
position = ({ $x }, { $y })
rated = { $stat } { $value }
changed = { $value } { $name }
lettered = { $name } { $letter }
unseen = { $name } ?{ $number }
gear-at = { $weapon } { $at }
names-and-more = { $names } and { $count } more
dice-count = { $count ->
        [0] No dice
        [one] { $count } die
       *[other] { $count } dice
    }

## Sides and phases

side-xcom = X-COM
side-aliens = Aliens
phase-movement = movement
phase-psychic = psychic
phase-shooting = shooting
phase-assault = assault
phase-title = Round { $round } · { $side } · { $phase } phase
between-missions = Between missions
next-start = The squad is at base until the next mission. Each rollover heals 1 Wound.
next-aliens = ⏳ It is the aliens' turn.
next-deny = Commit dice from the newest card, or under **{ all-moves }**

## Profiles

stat-ws = WS
stat-bs = BS
stat-s = S
stat-t = T
stat-w = W
stat-i = I
stat-a = A
stat-ld = Ld
stat-save = armour
stat-invulnerable = shield
stat-armour = armour value
stat-size = size
stat-level = psyker level
stat-warp = extra warp dice
stat-denial = bonus to deny
trait-adamantium-will = Adamantium Will
trait-fearless = Fearless
trait-flyer = Flyer
trait-monster = Monster
trait-fleshbane = Fleshbane
trait-armourbane = Armourbane
trait-smash = Smash
weapon-kind-pistol = Pistol
weapon-kind-assault = Assault
weapon-kind-rapid-fire = Rapid Fire
weapon-kind-heavy = Heavy
weapon-kind-melee = Melee
ap = AP { $ap }
shots = { $count } { $count ->
        [one] shot
       *[other] shots
    }
blast = blast { $radius }
template = template
power-kind-blessing = blessing
power-kind-malediction = malediction
power-kind-witchfire = witchfire
power-kind-mind-control = mind control
power-terms = cost { $cost }, { $range }
effect-heals = +{ $count } { $count ->
        [one] Wound
       *[other] Wounds
    }
effect-throws = throws { $length } back
effect-control = changes sides for a round
effect-story = as the GM tells it
psyker-with = Psyker { $level }: { $powers }

## The board and sheets

track-wounds = Wounds
track-hull = Hull
track-warp = Warp
track-morale = Morale
condition-grounded = gone to ground
condition-falling-back = falling back
condition-controlled = mind-controlled
condition-shaken = shaken
condition-stunned = stunned
condition-immobilised = immobilised
state-hidden = hidden
state-at-base = at base
state-dead = dead
state-critical = critically wounded
state-engaged = in melee
state-reloading = reloading: { $weapon }
state-locked = locked: { $power }
map-legend = *Rings are a psyker’s 12″ and 24″. Scrub, water and rubble are difficult ground.*
sheet-item = **{ $name }**: { $text }
in-hand = in hand
sheet-position = Position: { $at }
sheet-distances = Distances: { $gaps }
sheet-gap = { $name } at { $distance }

## House rules

warp-die = The d6 of the warp pool
warp-die-own = Each psyker rolls their own
warp-die-shared = One d6 for everyone
alien-denial = When aliens Deny the Witch
alien-denial-bot = They commit dice by themselves
alien-denial-gm = The GM is asked

## Standing orders

denial-dice = Deny the Witch: how many dice
denial-dice-three = Up to 3 dice
denial-dice-all-if-target = All, if I am the target
denial-dice-all = All of them
denial-dice-never = Never
denial-time = Deny the Witch: when the order answers
denial-time-deadline = Ask me, and wait for the deadline
denial-time-at-once = At once, without asking
overwatch-order = When I am charged
overwatch-order-fire = Fire overwatch
overwatch-order-hold = Hold fire
