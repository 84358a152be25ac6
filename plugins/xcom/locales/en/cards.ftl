## Blocks and missions

block-operatives = Round { $round } · operatives
block-aliens = Round { $round } · aliens
block-ends = The GM ends the block
at-base = { $missions ->
        [0] At the base
       *[other] At the base, after mission { $missions }
    }
mission-begins = Mission { $number }: { $name }
mission-ends = Debrief: { $name }
ask-victory = No alien is left to fight. End the mission?
ask-defeat = No operative is able to fight. End the mission?
fight-goes-on = The mission goes on
in-memory = 🕯️ **{ $name }** does not come back.
xp-gained = **{ $name }** +{ $xp } XP: { $reasons }
xp-survived = survival { $xp }
xp-no-losses = no losses { $xp }
xp-special = special mission { $xp }
xp-benny = a benny kept { $xp }
advances-wait = ⭐ An advance waits under **All moves…** for: { $names }.
award-hint = To reward someone's part in the fight, use Bonus XP.
awarded = { $name } gets { $xp } bonus XP
joins = { $name } joins the squad
five-days = Five days pass at the base.
advances = { $name } advances
takes-weapon = { $name } takes: { $weapon }
returns-weapon = { $name } hands back: { $weapon }

## Moving

ends-turn = { $name } ends the turn
declares = { $name } declares { $count ->
        [one] one action
       *[other] { $count } actions
    }
moves = { $name } moves: { $start } → { $end }
stays-on = { $name } stays on { $start }
alien-moves = { $name } moves
alien-activity = The aliens stir
arrives = Movement left: { $left }.
stops-at = { $name } stops on **{ $square }**. Movement left: { $left }.
now-at = { $name } is now on **{ $square }**.
slips-away = { $name } slips out of sight at **{ $square }**.
movement-gained = +{ $squares } movement
sighted = 👁️ In sight: **{ $name }** on { $square }.
comes-into-view = In sight: { $name } on { $square }
contact-at = ⚡ Contact: { $name } is on **{ $square }**.
ask-snap = { $name } may take a snap shot.{ $waiting ->
        [0] { "" }
       *[other] { " " }The enemy fires next.
    }
too-shaken-to-react = { $name } is Shaken, and misses the chance to react.
holds-fire = { $name } holds fire
takes-standing = { $name } stands up
takes-crouched = { $name } crouches
takes-prone = { $name } drops prone
at-the-door = { $name } is at the door
door-opens = 🚪 The door on { $square } opens.
door-shuts = 🚪 The door on { $square } shuts.
turn-stays-open = { $name } has not ended its turn. Movement left: { $left }.
turn-is-open = { $left ->
        [0] No movement is left. Press **End turn**.
       *[other] Movement left: { $left }. Then press **End turn**.
    }

## Attacks

attack-ordinary = { $name } shoots at { $target }
attack-melee = { $name } strikes at { $target }
attack-snap = Snap shot: { $name } → { $target }
attack-overwatch = Overwatch: { $name } → { $target }
attack-prepared = Prepared attack: { $name } → { $target }
grips-one-hand = { $name } takes the submachine gun in one hand
grips-two-hands = { $name } takes the submachine gun in both hands
aims = { $name } takes aim at { $target }
reloads = { $name } reloads: { $weapon }
spares-left = Reloads left: { $count }.
watches = { $name } goes on overwatch: { $square }
prepares = { $name } prepares an action
prepared-note = Prepared: { $what }
springs = Prepared action: { $name }
suppresses = { $name } suppresses { $square }
sprays = { $name } spreads autofire
die-for = Die { $number } → { $target }{ $count ->
        [0] { "" }
       *[other] : { $modifiers }
    }
modifier = { $value } { $name }
fire-from-hiding = Fire from somewhere out of sight rakes **{ $square }**.
throws = { $name } throws a grenade at { $square }
launches = { $name } launches a grenade at { $square }
lob-roll = { $weapon } over cover, needs { $number }
deviation = Deviation
deviates = { $squares ->
        [one] 1 square
       *[other] { $squares } squares
    } towards { $hour } o'clock
deviation-stopped = { $course }, but { $by ->
       *[wall] a wall
        [door] a shut door
        [edge] the edge of the map
    } stops it
falls-short = it drops in front of the cover
explodes = 💥 A blast on **{ $square }**.
against-parry = { $weapon } against Parry { $parry }
checks = { $name } makes a trait roll

## Rolls

whose = { $name }, { $what }
critical-failure = critical failure
verdict = { $successes ->
        [0] failure
        [1] success
        [2] a raise
        [3] two raises
       *[other] three raises or more
    }
verdict-hit = { $successes ->
        [0] miss
        [1] hit
       *[other] hit with a raise
    }
verdict-hits = { $hits ->
        [0] all miss
        [one] 1 hit
       *[other] { $hits } hits
    }
verdict-nerve = { $band ->
        [0] Shaken, and hit
        [1] Shaken
       *[other] holds firm
    }
verdict-recovery = { $band ->
        [0] still Shaken
        [1] recovers, but cannot act this turn
       *[other] recovers
    }
verdict-soak = { $left ->
        [0] all soaked
        [one] 1 wound gets through
       *[other] { $left } wounds get through
    }
verdict-dying = { $band ->
        [0] death
        [1] Bleeding Out
       *[other] will live
    }
verdict-bleeding = { $successes ->
        [0] death
        [1] hangs on
       *[other] the bleeding stops
    }
verdict-healing = { $wounds ->
        [0] no better
        [1] one wound heals
       *[other] two wounds heal
    }
mod-unskilled = unskilled
mod-double = double tap
mod-burst = burst
mod-auto = autofire
mod-wounds = wounds
mod-further-wounds = further wounds
mod-load = load
mod-strength = too weak
mod-ruling = GM
mod-ruled-cover = cover (GM)
mod-range = range
mod-killing-range = killing range
mod-eye = one eye
mod-one-hand = one hand
mod-running = running
mod-actions = several actions
mod-stance = low stance
mod-cover = cover
mod-prone = prone
mod-parry = Parry
mod-aim = aim
mod-snap = snap shot
mod-lob = lob
mod-rate = rate of fire
mod-suppression = under fire
mod-heft = weapon's class
mod-overwatch = overwatch
mod-quick = Quick
mod-damage = bonus
mod-patient = patient's wounds
mod-no-kit = no medkit
mod-circumstances = circumstances

## Wounds and bennies

damage-roll = Damage to { $name }, Toughness { $toughness }{ $cover ->
        [0] { "" }
       *[other] { " " }with cover
    }{ $pierced ->
        [0] { "" }
       *[other] { " " }after AP
    }
no-effect = no effect
waiting-hit-lands = The hit that waited lands on { $name }: { $effect }.
effect-waits = waits until the earlier hit is settled
effect = { $wounds ->
        [0] Shaken
        [one] 1 wound
       *[other] { $wounds } wounds
    }
ask-soak = { $name } may spend a benny to soak { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    }.
soaks = { $name } spends a benny to soak
soak-roll = { $name } soaks
takes-wounds = { $name } takes { $wounds ->
        [one] 1 wound
       *[other] { $wounds } wounds
    }
ask-reroll = { $what } → { $verdict }. Spend a benny to roll again?
may-reroll = { $name } may spend a benny to roll again.
gm-may-reroll = The GM may spend a benny to roll again.
answer-in-inbox = The roll waits for you in your inbox: spend a benny, or let it stand.
rerolls = { $name } spends a benny to roll again
rerolls-by-order = { $name } spends a benny to roll again.
better-stands = The earlier roll was better, and counts: { $verdict }.
lets-it-stand = { $name } lets the roll stand
ask-shake-off = { $name } is Shaken, and may spend a benny to recover.
shakes-it-off = { $name } spends a benny and shakes it off
is-out = 💀 **{ $name }** is out of the fight.
dies = 💀 **{ $name }** dies.
dying-roll = { $name } is Incapacitated, Vigor
bleeding-roll = { $name } is Bleeding Out, Vigor
injury-roll = Injury
injury = { $hurt } ({ $lasts })
stabilises = { $name } gives first aid to { $target }
treats = { $name } treats { $target }

## The GM's changes

placed = Placed on { $square }: { $name }
repositioned = The GM moves { $name }
revealed = Shown to the squad: { $name }
concealed = Shown only when in sight: { $name }
removed = { $name } leaves the map
terrain-changed = { $where } is now: { $tile }
shot-ruled = The GM rules on an attack by { $name }
ruling-note = Next attack: { $parts }
no-ruling = The next attack follows the usual rules.
to-hit = { $modifier } to hit
harmed = { $name } takes { $damage } damage
harm-result = Toughness { $toughness } → { $effect }
sheet-edited = The GM changes a sheet: { $name }
value-changed = { $what }: { $before } → **{ $after }**
switched = { $what }: { $on ->
        [0] no
       *[other] yes
    }
renamed = { $before } is now called { $after }
skill-added = A new skill: { $name } ({ $attribute })
specialised = { $weapon } now uses { $skill }
