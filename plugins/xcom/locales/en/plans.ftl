## Why the bot takes a turn

plan-stay = Stays put
plan-move = { $runs ->
        [1] Runs to { $square }
       *[0] To { $square }
    }{ $why ->
        [flank] {" "}to flank
        [withdraw] {" "}to get away
        [goal] , towards the objective
        [patrol] {" "}on patrol
        [search] {" "}to search
        [guard] , back to its post
        [closer] , closing in
       *[other] {""}
    }
plan-with-note = { $what } ({ $note })
plan-shoot = { $mode ->
        [double] Double tap
        [burst] Burst
        [auto] Autofire
       *[single] Shot
    } at { $target } ({ $weapon }): { $chance } to hit
plan-strike = Strikes { $target } ({ $weapon }): { $chance } to hit
plan-grenade = { $weapon } at { $square }, catching { $targets }: { $chance } to land
plan-suppress = Suppresses { $square }, catching { $targets }: { $chance }
plan-watch = Overwatch on the way in, at { $square }
plan-watch-door = Overwatch on the door at { $square }
plan-aim = Aims at { $target }: +2 next turn
plan-reload = Reloads: { $weapon }
plan-stabilise = First aid for { $target }: { $chance }
plan-objective = Works on the objective
plan-shut-door = Shuts the door at { $square }
plan-recover = Spends a benny on Shaken
plan-rise = Stands up

## What follows from it

escapes = { $name } has fled the field.
friendly-fire = The squad's own fire
nobody-to-watch = With no GM, nobody can watch for a condition in words. Prepare an action on a square or a door instead.
