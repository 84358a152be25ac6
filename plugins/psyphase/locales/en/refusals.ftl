## The wrong time

battle-decided = The battle is over. The GM will end the mission.
wrong-turn = It is the other side's turn: { $side }.
wrong-phase = That belongs to the { $wanted } phase, and this is the { $now } phase.
has-acted = { $name } has acted in this phase.
passes-with = { $name } passes when { $leader } does.
nothing-to-pass = Nobody is waiting for { $name }.

## The wrong model

is-down = { $name } is out of the fight.
is-at-base = { $name } is not on this mission.
is-halted = { $name } cannot do that: { $condition }.
is-engaged = { $name } is locked in melee.
is-vehicle = { $name } is a vehicle.
is-too-big = { $name } is too big to go to ground.
is-fearless = { $name } is Fearless, and does not go to ground.
is-unhurt = { $name } has no wound to heal.
no-smash = { $name } does not have Smash.
no-aliens = There is no such model on the table.
no-enemies = No enemy is in view.

## Moving and charging

no-way = { $name } can get no nearer: { $place }.
off-table = That is off the table, which is { $width }″ across and { $depth }″ down.
too-far = That is { $distance } away. Move up to it first.
no-gear = Nothing has been dropped.
no-devices = There is no button, lever or door on the table.
cannot-charge = { $name } cannot charge after { $deed }.
deed-ran = running
deed-fired-heavy = firing a Rapid Fire or Heavy weapon
no-contact = There is no way into base contact with { $name } within 12″.
only-by-jump = { $name } is more than 12″ away over this ground. Tick Jump to try it.
in-the-way = { $name } is in the way, so it cannot shut.

## Shooting

out-of-range = { $name } is { $distance } away, and the range is { $range }.
out-of-sight = { $name } is out of sight.
no-gun = { $name } has nothing to shoot with.
is-reloading = { $weapon } is being reloaded.
cannot-snap = { $weapon } cannot fire snap shots ({ $reason }).

## Powers

no-psyker = { $name } has no psychic powers.
too-many-dice = { $name } has { $pool ->
        [0] no warp dice
        [one] only { $pool } warp die
       *[other] only { $pool } warp dice
    } left.
too-few-dice = This power needs at least { $cost } { $cost ->
        [one] die
       *[other] dice
    }.
power-locked = { $power } is locked by a Mind Overload until the mission ends.
power-tried = { $power } has been tried in this phase.
power-dear = { $power } costs { $cost }, and the pool has only { $pool }.

## The GM's changes

bad-inches = “{ $typed }” will not do. Give a number of inches from 0 to { $most }, such as 12.5.
needs-a-size = A piece must be at least 0.1″ each way.
needs-a-wound = W must be at least 1. To take a model out, set its Wounds left to 0.
over-wounds = { $name } has W { $most }. Raise that first.
cannot-hide = { $name } cannot hide: only a free, living alien can, and not while a power waits.
in-sight-of = { $watcher } can see { $name }.
models = Models
measures = Rulings on measures
waiting-powers = Powers that wait for Deny the Witch
pieces = Terrain pieces
