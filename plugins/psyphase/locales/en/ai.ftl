## A turn as the bot plans it. Its parts are joined into one line.

plan-stays = Stays put
plan-moves = To { $place }
plan-with-cover = { $action } ({ $cover })
plan-then = { $first }; { $second }
plan-fights-on = Fights on in melee
plan-casts = casts { $power } on { $target } with { $count } { $count ->
        [one] die
       *[other] dice
    }: { $chance } to work{ $risky ->
        [0] { "" }
       *[other] , { $overload } of Overload
    }
plan-shoots = fires at { $target } ({ $weapon }): { $chance } to wound
plan-charges = charges { $target }: { $chance } to reach
plan-runs-on = runs on
plan-runs-at = runs at the enemy
plan-runs-away = runs from the enemy
plan-uses = works { $device }
plan-picks-up = picks up: { $weapon }
plan-works = works on the objective: { $place }

temperament-raider = Raider
escapes = **{ $name }** gets away.

## What a rehearsal blames a wound on

harm-by-overload = Mind Overload
harm-by-friend = Friendly fire
harm-by-accident = Falls and collisions
