## Tests

test-of = { $test } ({ $basis })
test-passed = passed (≤ { $need })
test-failed = **failed** (over { $need })
test-leadership = Leadership
test-jump = Jump
test-regroup = { $name } tries to regroup
test-panic = **{ $name }**
test-fear = { $name }, Fear
test-morale = { $name }, morale

## Movement

moves = { $name } moves { $length } → { $place }
runs = { $name } runs → { $place }
moves-toward = { $name } moves { $length } to { $at }, toward { $place }
runs-toward = { $name } runs to { $at }, toward { $place }
run-plain = Run
run-difficult = Run over difficult ground, as a d3
stride-costs = *On the way: { $extras }*
stride-difficult = { $part } difficult, ×2
stride-climb = { $climb } up and down
note-stride = { $length } to { $at }
note-outlook = { $shelter }, enemy at { $distance }
note-no-way = can get no nearer
note-run = d6″, as far as { $at }
note-run-difficult = d6″, or d3″ if it reaches difficult ground
jump-risk = { $chance } to land safely, or else a hit at S { $strength }
jump-deadly = A wound from a failed jump would kill
in-the-open = no cover
open-to-some = no cover from { $count } of { $total }
unseen-by = out of sight
goes-to-ground = { $name } goes to ground
grounded-means = +1 cover. No moving, and only snap shots, until the end of the next turn.
table-edge = the table edge
spotted = Contact! { $model }
also-spotted = Also in sight: { $models }.
stops-short = **{ $name }** runs into the enemy, and stops after { $length }.
model-at = { $name } at { $at }
picks-up = { $name } picks up: { $weapon }
within-reach = Within reach: **{ $thing }**. In a later movement or shooting phase: **{ all-moves }** → **{ $move }**.
uses = { $name } works { $device }
device-is-dead = Nothing happens.
piece-opens = { $piece } opens
piece-shuts = { $piece } shuts

## Shooting and wounds

shoots = { $name } shoots at { $target } · { $weapon }, { $distance }
to-hit = Hit { $need }+ ({ $basis })
hits = { $count ->
        [0] miss
        [one] { $count } hit
       *[other] { $count } hits
    }
snap-shots = snap shots: { $reason }
snap-moved = moved
also-hit = Also hit: **{ $name }**
against = On **{ $name }**: { $text }
versus = S { $strength }, { $toughness }
to-wound = Wound { $need }+ ({ $basis })
wounding = { $count ->
        [0] no wound
        [one] { $count } wound
       *[other] { $count } wounds
    }
cannot-wound = Too weak to wound ({ $basis }).
save-of = Save for { $name }, { $save }
save-armour = armour { $need }+
save-invulnerable = shield { $need }++
save-cover = cover { $need }+
save-none = no save
saved = { $count ->
        [0] failed
       *[other] { $count } saved
    }
instant-death = S { $strength } is at least twice the Toughness: Instant Death.
shoots-gist = { $name } shoots at { $target }
strikes-gist = { $name } strikes at { $target }
fires-wildly-at = { $name } fires wildly at { $target }
charge-gist = contact
jump-fails = a bad landing
cast-works = it manifests
cast-fails = it fizzles
panics-gist = 😱 { $name } panics, and { $result }
falls-back-gist = { $name } falls back
regroups = **{ $name }** regroups.
is-killed = 💀 **{ $name }** is killed.
is-critical = 🩸 **{ $name }** falls, critically wounded.
is-wrecked = 💥 **{ $name }** is wrecked.
odds-hit = { $shots } × hit { $need }+
odds-wound = wound { $need }+
odds-harmless = cannot wound
odds-armour = S { $strength } against armour { $armour }
odds-also = also hits { $names }
friendly-fire = Friends in harm’s way: { $names }

## Vehicles

to-penetrate = Penetration (armour { $armour })
penetrates = penetrating hit
glances = glancing hit
bounces = no effect
vehicle-damage = Damage
weapon-destroyed = weapon destroyed: { $weapon }
explodes = **it explodes**

## Assault

charges = { $name } charges { $target }
to-charge = Charge, { $need }″ needed
charge-made = **contact**. Blows fall when the phase ends
charge-blocked = the way is blocked
charge-failed = falls short
odds-charge = needs { $need }+ on 2d6
odds-only-by-jump = over 12″ on this ground: tick Jump
melee = Melee: { $names }
to-strike = **{ $name }** hits { $target } on { $need }+ ({ $basis })
skills = WS { $skill } against { $against }
charge-bonus = +1 A for the charge
smash-chosen = { $name } · Smash: { $trade }
melee-lost = lost the fight

## Collisions

collision = Collision
collides = { $first } crashes into { $second }.
struck = **{ $name }** takes a hit at S { $strength } from { $by }.
struck-surely = **{ $name }** takes an automatic wound from { $by }.
struck-through = **{ $name }** takes an automatic penetrating hit from { $by }.
is-thrown-to = **{ $name }** is thrown { $length } back, to { $at }.
breaks = **breaks**
holds = stays whole
fixed-structure = Fixed structure
loose-object = Object of size { $size }

## Panic and morale

panic = Panic
panic-title = Panic
panic-causes = Within 12″: { $causes }.
cause-down = { $name } is down
cause-wounded = { $name } is wounded
cause-power = { $name } is struck by a power
dread-casualties = casualties
dread-aliens = aliens near
dread-wounds = wounds
panic-lies = goes to ground
panic-flees = drops what is in hand and runs
panic-fires = **fires wildly**
panic-instead = { $result } ({ $reasons })
panic-no-gun = cannot fire
panic-by-transport = the transport is within 6″
drops = ★ Left on the ground: { $weapon }. Picking it up takes a phase.
wild-shot = { $weapon } at **{ $target }**, snap { $need }+
falling-back = Falls back
falls-back-toward = { $length } to { $at }, toward { $place }
regroups-at-transport = **{ $name }** regroups by the transport.
regroups-fearless = **{ $name }** is Fearless, and regroups.

## Overwatch, blasts and heights

overwatch = overwatch
fires-overwatch = { $name } fires overwatch at { $target }
template-hits = Template, d3 automatic hits
charges-on = { $name } charges on
odds-overwatch = overwatch wounds you: { $chance }
to-hit-again = Misses rolled again, { $need }+
odds-again = { $first }, then { $need }+
snap-cruised = full speed
no-shots-into-melee = { $name } is in melee, and nobody may shoot into one.
odds-scatters = may scatter
odds-sets-off = sets off { $piece }
to-scatter = Blast, on target on { $need }+
blast-stays = on target
blast-scatters = it scatters
scatter-length = Scatter, less { $basis }
blast-drifts = scatters { $length } toward { $hour } o’clock
blast-misses = The blast misses **{ $name }**.
piece-explodes = 💥 Explosion: { $piece }
top-of = the top of { $piece }
state-elevated = { $height } up
falls = **{ $name }** falls { $height }.
the-ground = the ground
