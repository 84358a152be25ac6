## Manifesting

pool-of = { $name }, warp dice
pool-level = level
pool-extra = gift
casts = { $name } casts { $power } on { $target }
casts-on-self = { $name } casts { $power }
psychic-test = Psychic test (4+, cost { $cost })
manifests = { $charges } { $charges ->
        [one] charge
       *[other] charges
    }, **manifested**
fizzles = { $charges } { $charges ->
        [one] charge
       *[other] charges
    }, failed
power-works = ✨ { $power } on **{ $name }**: { $effect }.
power-wasted = { $power } comes to nothing.
control-ends = **{ $name }** is free of the mind control.
odds-usual = { $count } { $count ->
        [one] die
       *[other] dice
    }: { $chance } to manifest, { $safe } without Overload
odds-overload = to manifest · { $safe } without Overload
odds-opposed = can be denied by { $names }
no-target = no target now

## Mind Overload

overload = ⚡ **Mind Overload**
overload-1 = burnout: a wound, or death if Leadership fails
overload-2 = a wound, and the power is locked for the mission
overload-3 = a wound, and warp dice are lost
overload-4 = a wound
overload-5 = a wound, unless Leadership holds
overload-6 = a surge of power, or a wound if Leadership fails
overload-drain = Drain, d3
dice-lost = −{ $count } from the pool
surge = Surge of power
surge-means = ✨ Fleshbane, Armourbane, Smash and a 3++ shield, until their next psychic phase.

## Deny the Witch

denial-opens = **Deny the Witch?** { $charges ->
        [one] { $charges } charge
       *[other] All { $charges } charges
    } must be cancelled.
denial-hand = { $name }: { $pool } { $pool ->
        [one] die
       *[other] dice
    }, cancelling on { $need }+
denial-hopeless = Too many charges: all the psykers' dice could not deny it.
denial-question = { $power } on { $target }: { $charges } { $charges ->
        [one] charge
       *[other] charges
    } to cancel. { $name } cancels on { $need }+. How many dice?
denial-waits = ⏳ { $power } on { $target }, { $charges } { $charges ->
        [one] charge
       *[other] charges
    }: { $chance } to be denied so far. Waiting for { $names }.
own-power-waits = ⏳ { $power } on { $target }, { $charges } { $charges ->
        [one] charge
       *[other] charges
    }: { $chance } to get through so far. Waiting for { $names }.
commits = { $name } { $count ->
        [0] commits no dice
        [one] commits { $count } die
       *[other] commits { $count } dice
    } against { $power }
denial-title = Deny the Witch: { $power } on { $target }
to-deny = { $name } denies on { $need }+
bonus-psyker = psyker
bonus-level = higher level
bonus-will = Adamantium Will
bonus-other = other bonuses
cancels = { $count ->
        [0] none cancelled
       *[other] { $count } cancelled
    }
denied = 🛡 **{ $power } is denied.**
not-denied = Only { $cancelled } of { $charges } charges cancelled.
