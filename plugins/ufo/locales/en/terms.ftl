ruleset-ufo = UFO: the New Enemy
    .help = Roll 2d6 and add a stat: 10+ is a clean success, 7–9 a success at a price, 6− a miss. On a mission you have one action a round. Helping, burning XP and a roll that the GM calls for are free. Health and Stress count down from 6, and low tracks bring penalties. Between missions you have one job a turn at the base, or you rest.

## Menus and parameters

group-combat = Combat
group-wits = Wits
group-self = Your operative
group-work = Work and rest
group-command = Command
group-run = Run the game
group-edit = Edits
group-design = Your content
param-weapon = Weapon
param-targets = Targets
param-insight = Acting on the answers (+1)
param-detail = What exactly
param-operative = Operative
param-unit = Who
param-enemy = Enemy
param-squad = Squad
param-cover = Cover
param-kit = Weapon or item
param-worth = Price in Resources
param-other = With whom
param-which = Move
param-what = What
param-grade = Grade of fire
param-amount = Amount
param-count = How many
param-project = Project
param-patient = Patient
param-job = Post
param-thing = What
param-reason = What for

## Pieces of other messages

noted = { $text } ({ $notes })
rated = { $what } { $amount }
banded = { $band }: { $words }
lot = { $name }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    }
vacant = nobody

## Stats, tracks and conditions

stat-strength = Strength
stat-agility = Agility
stat-mind = Mind
stat-perception = Perception
stat-empathy = Empathy
bond = Bond
value-health = Health
value-stress = Stress
value-gear = Gear
value-max-health = Maximum Health
value-max-stress = Maximum Stress
value-armour = Armour
value-inspiration = Inspiration
ward-armour = Armour
ward-inspiration = Inspiration
wounded = Wounded
badly-wounded = Badly wounded
critical = Critical
dying = Critical, { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    } to live
stabilising = Critical, stable in { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
stable = Stable, unconscious
recovering = Recovering from a critical wound
dead = Dead
out = Out
anxious = Anxious
rattled = Rattled
panic = Panic
insane = Insane
broken-nerve = Nerve broken
suppressed = Suppressed
pinned = Pinned
condition-concealed = Concealed
condition-vulnerable = Vulnerable
condition-stunned = Stunned
condition-out-of-reach = Out of reach
cover-level = Cover { $level }
edge-roll = { $bonus } to the next roll
edge-aim = +3 to the next Attack
edge-dice = { $bonus }d6 damage
fire-shifted = Grade of fire { $steps }
headcount = { $size } of { $count }
size-recon = Recon team
size-small = Small squad
size-medium = Medium squad
size-large = Large squad

## Weapons

damage-dice = { $dice }d6
grade-stray = Stray
grade-direct = Direct
grade-concentrated = Concentrated
tag-automatic = automatic
tag-suppression = suppression
tag-area = area
tag-melee = melee
load-ready = ready
load-empty = needs reloading
load-loading = reloading
load-jammed = jammed
needs-repair = needs repair
worth = worth { $value }

## Rolls

band-strong = 10+
band-weak = 7–9
band-miss = 6−
band-botch = 3−
bonus-help = Help
bonus-hindrance = Hindrance
bonus-forward = Edge
bonus-burn = Burnt XP
bonus-insight = Answers
bonus-vulnerable = Vulnerable target
rolls-stat = 2d6 + { $stat }
odds-bands = 10+: { $strong } · 7–9: { $weak } · 6−: { $miss }
odds-bands-botch = 10+: { $strong } · 7–9: { $weak } · 4–6: { $miss } · 3−: { $botch }
odds-stabilise = Stable now { $strong } · next round { $weak } · in 3 rounds { $miss } · fails { $botch }
odds-stabilise-late = Stable now { $strong } · next round { $weak } · too late { $miss } · fails { $botch }
odds-dig-in = Inspiring { $strong } · plain { $weak } · costs Stress and Gear { $miss }
odds-attack = Clean hit { $clean } · takes out { $fells } · { $dice }d6 { $grade }
odds-fire = Takes out { $fells } · { $dice }d6 { $grade }
plain-result =
    .strong = success
    .weak = success, at a price
    .miss = failure

## Boards and sheets

status-mission = { $name } · round { $round }
board-team = Team
board-enemies = Enemies
board-hidden = Seen by the GM alone
board-out = Out: { $names }
board-field = The field
board-cover = Cover: { $places }
cover-place = { $name } (level{ "\u00A0" }{ $level })
board-supply = Supply: { $resources } { $resources ->
        [one] Resource
       *[other] Resources
    }{ $rounds ->
        [0] { "" }
        [1] , 1 round away
       *[other] , { $rounds } rounds away
    }
sheet-department = Department: { $department }
sheet-kit = Inventory
sheet-bonds = Bonds
sheet-perks = Upgrades
sheet-bond = { $other } { $value }: { $story }
sheet-bond-later = ↳ { $story }
sheet-lesson = { $points } · { $reason }
sheet-xp = XP { $xp }/5
sheet-loot = Loot: { $loot }
sheet-boost = { $ward } { $amount } for { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
squad-line = Leader: { $leader }
squad-training = Training { $training }, marks { $marks }/6

## House rules and standing orders

overkill = Damage below 0 Health
overkill-stops = One attack stops at 0
overkill-kills = One attack below 0 kills
armour-stacking = Armour and cover above 3
armour-stacking-as-written = The larger counts (2 and 2 give 2)
armour-stacking-at-least-three = The larger counts, and at least 3
bandage-from = When Bandage is allowed
bandage-from-four = At Health 4 or 5
bandage-from-five = Only at Health 5
death-clock = The death clock during a stabilisation
death-clock-stands = It stands still
death-clock-runs = It runs on
mission-order = On a mission
mission-order-careful = Save the dying, take cover, recover
mission-order-fight = Save the dying, then attack the weakest enemy
mission-order-hold = Do nothing
base-order = At the base
base-order-rest = Rest
base-order-work = Work on a project unless it makes me Anxious
bed-order = With a light wound
bed-order-bed = Take a bed
bed-order-duty = Stay on duty
spending-order = As Commander: requests to spend
spending-order-wait = Leave them until I am back
spending-order-approve = Approve what the base can pay for

## Limits

limit-operatives = Operatives
limit-enemies = Enemies on a mission
limit-cover = Places of cover
limit-kit = Things that one operative carries
limit-effects = Effects of one band
limit-moves = Special moves of one operative
limit-called = Rolls asked of one operative at once
limit-content = The campaign's own content, in kilobytes

## Kinds of content

kind-missions = Missions
kind-enemies = Enemies
kind-classes = Classes
kind-moves = Special moves
kind-weapons = Weapons
kind-items = Items
kind-projects = Projects
kind-staff = Staff
kind-goods = Goods
kind-tasks = Council tasks
kind-squads = Squads
