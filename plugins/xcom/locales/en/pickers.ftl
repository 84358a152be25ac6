## Options and their notes

stay = Stay
no-attack = No attack
other-action = Another action
unnumbered = { $name } ({ $square })
sees-count = { $count ->
        [0] sees nobody
       *[other] sees { $count }
    }
route-cost = costs { $cost }{ $die ->
        [0] { "" }
       *[other] , needs { $die } on the running die
    }
route-sees = sees { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
alien-mark = #{ $mark }
cover-note = cover { $cover }
beside-cover = beside cover { $cover }
out-of-sight = out of the enemy's sight
in-the-open = in the open
a-door = door
last-seen = last seen: { $name }
to-the-north = north
to-the-east = east
to-the-south = south
to-the-west = west
target-note = { $square }, { $distance } away
odds-one = { $weapon }: hit { $hit }, wound { $wound }
odds-modes = { $weapon }, hit/wound: { $modes }
odds-mode = { $mode ->
       *[single] single
        [double] double
        [burst] burst
        [auto] auto
    } { $hit }/{ $wound }
caught-note = enemies caught: { $enemies }{ $friends ->
        [0] { "" }
       *[other] , ⚠️ friends: { $friends }
    }
odds-better-than = the chance to do better than: { $verdict }
odds-soak = the chance to cancel all { $wounds }; at least one: { $some }
odds-suppress = a success is −2 to their Spirit
friends-caught = Your own side is in the area: { $names }.
first-few = { $names }{ $more ->
        [0] { "" }
       *[other] { " " }and { $more } more
    }
words-cover = cover, shelter, nearest cover
words-closer = closer, forward, advance
words-cover-and-closer = { words-cover }, { words-closer }
alien-count = aliens: { $count }
rounds-left = { $rounds } left
uses-rounds = uses { $rounds } rounds
take-standing = Stand
take-crouched = Crouch
take-prone = Drop prone
costs-nothing = free
costs-action = an action
action-count = { $count ->
        [one] 1 action
       *[other] { $count } actions
    }
new-skill = new, at d4
kit-note = { $carried ->
        [0] take
       *[other] hand back
    } · { $weight } lb · { $facts }
value-wounds = Wounds
value-bennies = Bennies
value-xp = XP
value-advances = Advances taken
value-armour = Armour
value-pace = Pace
value-pack = Pounds carried besides weapons
value-movement = Movement left
value-rounds = { $weapon }: rounds
value-spares = { $weapon }: reloads
switch-shaken = Shaken
switch-done = Turn ended
switch-fresh = The whole turn back
switch-holds_fire = Takes no snap shots
switch-wild = Wild Card
switch-rookie = Rookie
switch-medkit = Medkit

## Refusals

aliens-block = It is the aliens' block.
operatives-block = It is the operatives' block.
turn-is-over = { $name } has ended the turn.
is-down = { $name } is out of the fight.
answer-first = { $name } has a decision to make first. It is on the card, and in the inbox.
is-shaken = { $name } is Shaken, and can only move.
not-shaken = { $name } is not Shaken.
is-dazed = { $name } has only just recovered, and can only move this turn.
no-action-left = { $name } has no action left this round.
needs-whole-turn = That takes the whole turn, and { $name } has already moved or acted.
declare-first = Several actions must be declared before the first roll.
no-movement = { $name } has no movement left.
off-the-map = { $typed } is off the map, which is { $width } squares across and { $height } down.
square-blocked = There is an obstacle on { $square }.
square-taken = { $name } is on { $square }.
someone-there = Someone is on { $square }.
out-of-reach = { $square } is out of reach. Movement left: { $left }.
no-door = There is no clear door beside you.
no-gun = There is no gun to fire.
no-submachine-gun = That needs a submachine gun.
no-grenades = There is no grenade or launcher to use.
no-automatic = That needs a weapon with a rate of fire of 2 or more.
too-many-targets = { $weapon } has { $rate } dice, so pick at most { $rate } targets.
no-enemy-in-sight = No enemy is in sight.
not-in-sight = { $name } is not in sight from here.
too-close = { $name } is adjacent: only a pistol or melee will do.
out-of-range = { $weapon }: the distance is { $distance }, and it reaches { $longest }.
only-snap = Nobody had spotted { $name }: that allows only a snap shot, and only with no other action.
needs-two-hands = { $weapon } needs two good arms.
no-ammunition = { $weapon }: that takes { $needed }, with { $left } left.
weapon-used = { $weapon }: one attack a turn.
no-spares = { $weapon }: nothing is left to reload with.
all-loaded = Everything is fully loaded.
no-lob = { $square } is neither in sight nor just behind cover.
no-bennies = There are no bennies left.
not-adjacent = { $name } is not on an adjacent square.
nobody-bleeds = Nobody is Bleeding Out.
nobody-wounded = Nobody is wounded.
treated-already = { $name } has had your treatment already.
no-advance = { $name } has no advance to take.
once-a-rank = An attribute can be raised only once a rank.
at-best-die = { $trait } is d12 already.
too-many-skills = One advance raises one skill, or two that are both below their attributes.
pick-another-skill = That skill is below its attribute, so the advance raises a second too. Pick it with one of: { $names }.
needs-luck = It needs Luck first.
no-such-alien = No alien on the map fits that.
nothing-prepared = Nobody has a prepared action.
cannot-spring = { $name } cannot do that now: Shaken, out of range or out of ammunition.
no-room-to-land = The map has no free square to land on.
map-too-big = A map can be { $limit } squares across and { $limit } down at most.
map-ragged = Row { $row } of the map has { $length } squares, and the first has { $width }.
map-spaces = Row { $row } of the map has a space in it. Write “{ $sign }” for open ground, or take the space out.
map-strange = Row { $row } of the map has “{ $sign }”. The signs are: { $signs }
map-no-landing = The map needs at least one { $sign }, where the squad lands.
units-on-the-map = Units on the map
