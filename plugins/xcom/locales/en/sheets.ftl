## The board

aliens = Aliens
no-squad = Nobody is left in the squad. Press **Join** to make a new operative.
squad-at-base = The squad is at base until the next mission. Advances and the armoury are under **All moves…**
gm-at-base = Press **Start a mission** when the squad is ready.
gm-is-awaited = ⏳ It is the aliens' turn.
gm-plays-aliens = Order each alien, or press **End the block** to leave the rest as they are.
gm-has-no-aliens = No alien is on the map. Press **Add an alien** or **End the mission**.
no-aliens-in-sight = *No aliens in sight.*
last-seen-list = Last seen: { $places }
fallen = 🕯️ The fallen: { $names }
gm-bennies = The GM's bennies: { $count }
track-rounds = Ammo
shaken = Shaken
toughness = Toughness { $toughness }
unseen = unseen
watching = overwatch on { $square }
prepared = action prepared
watch-suspended = cannot fire on { $square } until recovered
prepared-suspended = prepared action waits until recovered
aiming = aiming
turn-done = done
action-used = action used
movement-left = movement { $left }
advances-due = { $count ->
        [one] an advance to take
       *[other] { $count } advances to take
    }

## Sheets

career = { $role } · { $rank } · { $xp } XP
rank = { $rank ->
       *[0] Novice
        [1] Seasoned
        [2] Veteran
        [3] Heroic
        [4] Legendary
    }
defence = Pace { $pace } · Parry { $parry } · Toughness { $toughness } (armour { $armour })
bestiary-pace = Pace { $pace }
known-defence = Parry { $parry } · armour { $armour }
trait-die = { $trait } d{ $die }
sheet-list = **{ $what }:** { $items }
skills = Skills
edges = Edges
injuries = Injuries
weapons = Weapons
kit = Kit
weapon-line = { $weapon }{ $ammunition ->
        [0] { "" }
        [1] { " " }×{ $loaded }
       *[other] { " " }{ $loaded }/{ $full }, reloads { $spares }
    } · { $facts }
melee-note = Strength+{ $damage }{ $piercing ->
        [0] { "" }
       *[other] , AP { $piercing }
    }
piercing-note = AP { $piercing }
radius-note = radius { $radius }
rate-note = RoF { $rate }
burst-note = burst
strength-note = Strength d{ $die }
load-line = Load { $load } of { $limit } lb{ $steps ->
        [0] { "" }
       *[other] : −{ $steps } to Agility, Strength and their skills
    }

## Terms

attribute-agility = Agility
attribute-smarts = Smarts
attribute-spirit = Spirit
attribute-strength = Strength
attribute-vigor = Vigor
edge-quick = Quick
    .help = +2 in contests for who shoots first
edge-rapid-reaction = Rapid Reaction
    .help = Wins ties for who shoots first
edge-luck = Luck
    .help = One more benny each mission
edge-great-luck = Great Luck
    .help = Two more bennies each mission, in all
edge-bad-luck = Bad Luck
stance-standing = standing
stance-crouched = crouched
stance-prone = prone
health-able = able to fight
health-down = Incapacitated
health-bleeding = Bleeding Out
health-dead = dead
hurt-minor = a harmless injury
hurt-arm = useless arm
hurt-agility = Agility down a die
hurt-vigor = Vigor down a die
hurt-strength = Strength down a die
hurt-leg = lame
hurt-scar = scar
hurt-eye = one eye
hurt-smarts = Smarts down a die
lasts-day = for a day, or until healed
lasts-until-healed = until the wounds heal
lasts-for-ever = permanent
mode-single = Single shot
mode-double = Double tap
mode-burst = Burst
mode-auto = Autofire
heft-assault = assault
heft-medium = medium
heft-heavy = heavy
tile-ground = open ground
tile-difficult = difficult ground
tile-waist = waist-high cover
tile-shoulder = shoulder-high cover
tile-tall = full-height cover
tile-wall = wall
tile-door = shut door
tile-open-door = open door
