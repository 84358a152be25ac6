## Why not

not-at-base = That waits until the mission is over.
not-deployed = { $name } is not on this mission.
is-unconscious = { $name } is unconscious.
out-of-control = { $name } is out of control, and the GM plays them.
has-acted = { $name } has no action left in this round.
has-helped = { $name } has helped or hindered in this round already.
has-helped-today = { $name } has helped or hindered in this turn already.
is-pinned = { $name } is Pinned, and cannot change position.
no-targets = There is no target.
target-down = { $name } is already out of the fight.
no-weapon = You have no weapon.
no-such-weapon = That takes a weapon tagged “{ $tag }”.
weapon-broken = { $weapon } needs repair at the base.
weapon-not-ready = { $weapon } cannot fire: { $load }.
no-gear = With no Gear left, a firearm cannot fire. Resupply first.
needs-gear = That takes { $gear } Gear.
gear-on-missions = Gear counts only on a mission.
nothing-to-reload = No weapon needs reloading.
jam-next-round = It has just jammed. Try again next round.
no-supply = The supply has no Resources left.
needs-supply = That can take { $cost } from the supply's Resources, and it has fewer.
no-cover = The GM has offered no cover.
no-shovel = That takes a shovel.
no-soil = There is no soil to dig here.
no-medkit = That takes a medkit, yours or the patient's. Each is used once, and the GM issues new ones.
nobody-dying = Nobody needs stabilising.
nobody-insane = Nobody needs subduing.
being-stabilised = { $name } is being stabilised already.
too-far = { $name } is out of reach.
not-hurt = { $name } has full Health.
too-hurt-to-bandage = A bandage helps only at Health { $least } or more.
not-stressed = { $name } is calm already.
too-shaken = Below Stress 2, catching your breath is not enough.
has-burned = XP can be burnt once a mission.
no-xp = There is no XP to burn.
no-special = You know no special move for this.
no-squad-here = No armed squad is on this mission.
not-your-squad = { $name } does not take your orders now.

## Fire

move-attack = Attack
    .help = Strength. 10+ you deal damage, 7–9 both sides do, 6− only the enemy
    .words = shoot, fire, hit, open fire
move-area-attack = Area attack
    .help = One Attack with an area weapon, on every target that you choose
    .words = blast
move-suppress = Suppressive fire
    .help = Strength. Suppress a target for 1 Gear, one grade down, then reload
    .words = suppress
move-squad-attack = Squad attack
    .help = Have the squad that you lead attack, with its own action
attacks = { $name } attacks { $target } · { $weapon }
attacks-area = { $name } attacks an area · { $weapon }
suppresses = { $name } suppresses { $target }
an-ally = An ally
friends-hit = Friendly fire: { $names }
attack-result =
    .strong = a clean hit
    .weak = an exchange of fire
    .miss = the enemy is quicker
unanswered-result =
    .strong = a clean hit
    .weak = a hit
    .miss = a miss
fire-at = { $grade } fire on { $target }
shift-up = { $why } ↑
shift-down = { $why } ↓
shift-concealed = concealed
shift-suppressed = shooter suppressed
shift-suppressive = suppressive
shift-outnumbered = larger squad
shift-gm = GM
shift-vulnerable = vulnerable
takes-health = −{ $amount } Health
takes-stress = −{ $amount } Stress
takes-nothing = no damage
armour-stops = Armour stops { $amount }
inspiration-stops = Inspiration stops { $amount }

move-reload = Reload
    .help = Agility. 10+ ready now, 7–9 next round, 6− it jams, or breaks if jammed
    .words = unjam
reloads = { $name } reloads · { $weapon }
reload-result =
    .strong = ready
    .weak = ready next round
    .miss = jammed
    .breaks = the weapon breaks
action-kept = The action is not spent.

move-resupply = Resupply
    .help = Turn 1 Resource of the supply into 6 Gear
    .words = restock
resupplies = { $name } resupplies
heads-for-supply = { $name } heads for the supply
supply-left = { $rounds ->
        [0] It is within reach now.
       *[other] Rounds still to go: { $rounds }.
    }
supply-now = Resources left in the supply: { $resources }.

## Position

move-take-cover = Change position
    .help = Take cover that the GM has offered, or leave it
    .words = cover, take cover, get behind cover, find cover, hide, go, move, run
the-open = Into the open
words-best-cover = cover, best cover
words-open-ground = open, out, out of cover
takes-cover = { $name } takes cover: { $cover }
leaves-cover = { $name } leaves cover
move-dig-in = Dig in
    .help = Agility. With a shovel and soil, make level 1 cover
    .words = dig
digs-in = { $name } digs in
dig-in-result =
    .strong = a trench to be proud of
    .weak = it will do
    .miss = done, at a price

## Each other

move-assist = Help an ally
    .help = Bond. Free, once a round or turn: +1 to an ally's next roll, and it ends their panic
    .words = aid, support
assist-title = { $name } helps { $target }
assist-result =
    .strong = +1 to their next roll
    .weak = +1, but the helper is exposed
    .miss = it does not help
move-hinder = Hinder
    .help = Bond. Free, once a round or turn: −2 to another operative's next roll
    .words = hamper
hinder-title = { $name } hinders { $target }
hinder-result =
    .strong = −2 to their next roll
    .weak = −2, but the hinderer is exposed
    .miss = it does not hinder

move-subdue = Subdue
    .help = Strength. Stun an insane comrade on 7+. On 9 or less they strike first
    .words = stun, restrain
subdues = { $name } tries to subdue { $target }
subdue-result =
    .strong = stunned
    .weak = stunned, but they strike first
    .miss = they break free and strike

move-bandage = Bandage
    .help = Mind. Regain 1 Health from a light wound
    .words = patch
bandage-title = { $name } bandages a wound
bandage-result =
    .strong = the pain eases
    .weak = better, with problems
    .miss = no use
    .botch = worse than before
move-catch-breath = Catch your breath
    .help = Empathy. At Stress 2 or more: 10+ regain 2, 7–9 regain 1
    .words = breathe, catch breath
catch-breath-title = { $name } takes a breath
catch-breath-result =
    .strong = the fear passes
    .weak = steadier, with problems
    .miss = no use
    .botch = the fear grows
move-stabilise = Stabilise
    .help = Mind. Use up a medkit to stop a Critical operative from dying
    .words = stabilize
stabilises = { $name } uses a medkit on { $target }
patients-medkit = { $name }'s own medkit is used.
stable-too-late = { $name } will not last that long. Somebody must try again.
stabilise-result =
    .strong = stable now
    .weak = stable next round
    .miss = stable in 3 rounds
    .botch = it fails

## Wits

makes-move = { $name } · { $move }
move-on = { $move } → { $target }
move-act-under-fire = Act under fire
    .help = Agility. Do something that takes nerve, care or precision
    .words = under fire
act-under-fire-result =
    .strong = done
    .weak = a worse outcome, a hard price or an ugly choice
    .miss = it goes wrong
move-read-situation = Read the situation
    .help = Perception. Ask the GM 3 questions or 1, and take +1 acting on the answers
    .words = look around
read-situation-result =
    .strong = ask 3 questions
    .weak = ask 1 question
    .miss = nothing is clear
read-situation-question =
    .q1 = Which way out, in or round suits me best?
    .q2 = Which enemy can I hurt most easily?
    .q3 = Which enemy is the most dangerous?
    .q4 = What should I beware of?
    .q5 = What is my enemy's real position?
    .q6 = Who is running things here?
move-gather-information = Gather information
    .help = Mind. Learn something new: 10+ in detail, 7–9 impressions
    .words = investigate, examine
gather-information-result =
    .strong = the GM tells it in detail
    .weak = the GM gives impressions
    .miss = nothing comes of it
move-read-person = Read a person
    .help = Empathy. Hold 3 or 1, and spend them on questions as you talk
    .words = read person
read-person-result =
    .strong = hold 3 questions
    .weak = hold 1 question
    .miss = they give nothing away
read-person-question =
    .q1 = Is this the truth?
    .q2 = What are their real feelings?
    .q3 = What do they mean to do?
    .q4 = What do they want from me?
    .q5 = What would make them do…?
move-manipulate = Manipulate
    .help = Mind. Name a price: 10+ a promise is enough, 7–9 they want a guarantee
    .words = persuade
    .price = What you offer
price-named = The price: { $price }
manipulate-result =
    .strong = a promise is enough
    .weak = they want a real guarantee
    .miss = no deal
move-explain = Make yourself understood
    .help = Empathy. Get through to someone who does not speak your language
    .words = explain
explain-result =
    .strong = no language barrier
    .weak = partly understood
    .miss = not understood
move-scavenge = Scavenge
    .help = Agility. Look for something useful. The GM names the find
    .words = search, loot
scavenge-result =
    .strong = something useful
    .weak = a little, at a cost
    .miss = not worth it

move-ask-question = Ask a question
    .help = Spend one of the questions that your roll earned
    .words = ask
    .question = Question
    .detail = About whom or what, if it needs saying
asks = { $name } asks the GM
questions-left = { $name } can ask { $left } more { $left ->
        [one] question
       *[other] questions
    }.
move-name-find = Name the find
    .help = Put something of your own into the finder's kit
    .name = What is found
move-find-kit = A weapon or item
    .help = Make the find a weapon or item from the templates
move-find-gear = Some Gear
    .help = Make the find a few points of Gear
    .amount = Points of Gear
finds = { $name } finds: { $thing }
move-make-roll = Roll
    .help = Make the roll that the GM has called for. It costs no action
    .words = roll

## The rest

move-special = Special move
    .help = Your class move, or another that the GM has given you
    .words = class move
move-special-alone = Special move with no target
    .help = A class move or a given one that is made on yourself or the whole team
move-burn-xp = Burn XP
    .help = Free, once a mission: spend 1 XP for an edge
    .words = burn
    .boon = For what
burns-xp = { $name } burns XP
burned-for = { $boon }. XP left: { $xp }.
boon-cover = Level 2 cover
boon-gear = 3 Gear
boon-armour = 1 Armour for 3 rounds
boon-inspiration = 1 Inspiration for 3 rounds
boon-aim = +3 to the next Attack
boon-focus = +1 to the next other roll
boon-damage = +2d6 damage on the next attack
move-pass = Pass
    .help = Do nothing more in this round
    .words = wait, skip
passes = { $name } passes
round-over = Round { $round } is over

## Start and debrief

mission-begins = Mission: { $name }
mission-next-steps = The field is empty. Next: “{ move-spawn }” and “{ move-offer-cover }”.
squads-going = In support: { $names }
mission-number = Sortie { $number }
debrief-dead = ☠️ Killed: { $names }
debrief-xp = ⭐ +1 XP: { $names }
debrief-loot = 📦 Loot: { $loot }
awaits-fate = { $name }: the GM has yet to rule on their fate.
fate-title = The fate of { $name }
pulls-through = { $name } pulls through.
comes-round = { $name } comes round, and needs ward care.
invalided = { $name } is discharged from the service.
