group-actions = Actions
group-aliens = Aliens
group-referee = Mission and models
group-terrain = Terrain and collisions
param-model = Model
param-destination = Where to (or type a position, as 12 7)
param-place = Where (or type a position, as 12 7)
param-jump = Jump
param-trade = How to strike
param-weapon = Weapon
param-power = Power
param-dice = Dice
param-device = Button, lever or door
param-template = Profile
param-piece = Terrain piece

## Other words by which a typed move can name a target or a place

words-self = me, myself, self
words-enemy = enemy, alien
words-cover = cover
words-gear = weapon, gun
words-transport = transport, ship, skyranger

## Players

move-join = Join
    .help = Pick an operative and join the squad
    .words = enlist
move-move = Move
    .help = Move up to 6″ toward a model, cover, the transport or a typed position
    .words = go, walk, advance, take cover, get behind cover, find cover
move-run = Run
    .help = Run d6″ instead of shooting. You cannot charge afterwards
    .words = dash, sprint
move-cast = Cast
    .help = Manifest a power: each 4+ is a charge, and two sixes are a Mind Overload
    .words = manifest
move-deny = Deny the Witch
    .help = Commit dice against an enemy power. Every charge must be cancelled
    .words = block
move-shoot = Shoot
    .help = Fire one weapon at a model in range and in sight
    .words = fire, attack, open fire
move-charge = Charge
    .help = Charge 2d6″ into melee. Blows are struck when the phase ends
    .words = assault, attack
move-smash = Choose how to Smash
    .help = Say whether to trade all melee attacks for one at double Strength. The choice stays
    .words = smash
smash-best = Whichever is likely to do more
smash-always = One blow at double Strength
smash-never = The usual attacks
move-pass = Pass
    .help = Do nothing more in this phase
    .words = skip, done
move-pass-turn = Pass the turn
    .help = Nobody waits for you until X-COM's next turn. You can still deny
    .words = end turn
move-go-to-ground = Go to ground
    .help = +1 cover, but no moving and only snap shots until the end of your next turn
    .words = duck, lie down
move-pick-up = Pick up
    .help = Pick up a dropped weapon within 1″. It takes the whole phase
    .words = take, grab
    .gear = Dropped weapon
move-use = Work a lever or door
    .help = Work a button, lever or door from base contact. It takes the whole phase
    .words = open, pull, press

## The GM plays the aliens

move-aliens-act = Let the aliens act
    .help = The aliens play the rest of their turn as the bot sees fit

## The GM runs the mission

move-end-phase = End the phase
    .help = Go on without those who have not acted. Standing orders answer open denials
    .words = next phase
move-start-mission = Start a mission
    .help = Set a scenario on the table, and deploy every operative who has a Wound left
    .scenario = Scenario
move-debrief = Decide their fate
    .help = Say whether a critically wounded operative lives
    .fate = Fate
move-roll-fate = Roll for their life
    .help = They live on a d6 of 2+ after a success, 3+ after a withdrawal and 4+ after a failure
fate-roll = Lives on { $need }+
fate-survives = Survives
fate-dies = Dies
move-spawn = Bring on a model
    .help = Put a new model on the table. An alien can lie hidden
    .hidden = Hidden
far-edge = The aliens' edge
table-centre = The centre
near-edge = X-COM's edge
move-remove-model = Remove a model
    .help = Take a model that is nobody's character off the table
move-hide-or-reveal = Hide or reveal
    .help = Reveal a hidden alien, or hide one that nobody sees
move-place = Place a model
    .help = Put any model anywhere, at no cost
move-set-value = Change a value
    .help = Set a model's Wounds, warp dice or any characteristic
    .setting = Which value
gauge-wounds = Wounds left
gauge-pool = Warp dice left
move-equip = Give or take away
    .help = Give a model a weapon, a power or a special rule, or take it away
    .item = What
move-set-condition = Change a condition
    .help = Put a condition on a model or lift it, or clear its effects
    .condition = Condition
switch-on = add
switch-off = take away
clear-effects = Clear effects, locks and spent actions
move-set-distance = Rule on a distance
    .help = Overrule the tape between two models, until either moves
    .model = From
    .target = To
    .distance = Inches
move-set-concealment = Rule on sight and cover
    .model = Who looks
    .help = Say how much of a target is hidden from a model, until either moves
    .percent = Per cent hidden (100: out of sight)
move-clear-measures = Drop the rulings on measures
    .help = Let the bot measure every distance and sight line again

## The GM and the terrain

move-collide = Collision
    .help = Two models, objects or pieces of gear strike each other
    .first = What flies
    .second = What it hits
move-damage-terrain = Damage terrain
    .help = Lower a piece, turn it to rubble or remove it
    .harm = How badly
harm-halved = half its height, worse cover
harm-rubble = reduced to rubble
harm-gone = destroyed
move-open-or-shut = Open or shut
    .help = Open or shut a door, with nobody at it
move-wire-device = Wire a lever
    .help = Say which wall or door a button or lever opens, or cut the link
    .piece = What it opens
move-add-terrain = Add terrain
    .help = Put a wall, an obstacle, a door or a lever on the table
    .kind = Kind
    .name = Name
    .across = Size across, in inches
    .down = Size down the map, in inches
    .height = Height, in inches
build-wall = Wall
build-obstacle = Obstacle
build-door = Door
build-lever = Lever
