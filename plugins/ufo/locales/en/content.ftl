## Classes and their moves

class-assault = Assault
class-gunner = Gunner
class-marksman = Marksman
class-medic = Medic
class-sapper = Sapper
class-officer = Officer
breach = Storm
    .strong = out of cover and point-blank, +2d6 damage
    .weak = out of cover, +1d6 damage, and return fire
    .miss = caught in the open: return fire and −1 Stress
covering = Covering fire
    .strong = for 1 Gear, the ally gets 1 Armour for 3 rounds and +1 to a roll
    .weak = for 1 Gear, the ally gets 1 Armour for 3 rounds
    .miss = a wasted belt: −1 Gear, −1 Stress
weak-spot = Weak spot
    .strong = the target is Vulnerable
    .weak = the target is Vulnerable, but fires back
    .miss = the scope glints, and the target fires
patch-up = Field dressing
    .strong = for 2 Gear, the ally regains 2 Health
    .weak = for 2 Gear, the ally regains 1 Health
    .miss = 2 Gear is wasted, and the ally loses 1 Stress
charge = Satchel charge
    .strong = for 2 Gear, the target loses 2 Health and its cover
    .weak = for 2 Gear, it loses 1 Health and its cover, and fires back
    .miss = 2 Gear is wasted, and the target fires
rally = Rally
    .strong = everyone regains 1 Stress
    .weak = everyone regains 1 Stress, then the officer loses 2
    .miss = the words ring hollow: −1 Stress

## Weapons and items

weapon-pistol = Pistol
weapon-carbine = Carbine
weapon-rifle = Assault rifle
weapon-shotgun = Shotgun
weapon-machine-gun = Machine gun
weapon-long-rifle = Sniper rifle
weapon-launcher = Grenade launcher
weapon-knife = Knife
weapon-arc-lance = Arc lance
item-medkit = Medkit
item-shovel = Shovel

## Enemies

enemy-gleaner = Gleaner
enemy-lurker = Lurker
enemy-wasp = Wasp drone
enemy-bulwark = Bulwark
enemy-cantor = Cantor
enemy-thralls = Sleepwalkers
enemy-surveyor = Surveyor
temperament-stalker = Stalker
weapon-prod = Measuring rod
loot-charts = Alien charts
weapon-needler = Needler
weapon-hooks = Hooks
weapon-strobe = Strobe
weapon-mortar = Slag mortar
weapon-song = Song
weapon-tools = Crowbars
loot-needler = Spent needler
loot-hide = Mimic hide
loot-cell = Power cell
loot-plate = Shell plate
loot-organ = Voice organ
loot-scrap = Surplus radio

## Scenarios

scenario-first-contact = First Contact
first-contact-briefing = At 03:10 something came down behind the Redbrook dairy farm, and the farmer's call broke off in the middle of a word. Two thin figures are loading cattle into a ring of light. Put the ring out, and bring back whatever they drop. The dogs are barking at the barn.
first-contact-flare = The ring flares, and the cattle scatter. Whatever is on the other side has noticed you.
place-ring = Ring of light
goal-everyone-home = Bring everyone home
cover-tractor = Tractor
cover-wall = Stone wall
scenario-groundwork = Groundwork
groundwork-briefing = The Council has given you a worked-out quarry, four staff, one squad and a month to show results. Pick a Commander, choose what to build first, and keep something back for the wounded.
empty-base = The base is empty. The GM stocks it from their screen: “{ move-change-resources }”, “{ move-add-project }”, “{ move-add-staff }”.
plan-depot = Night Shift
    .briefing = The night shift at the freight depot has not gone home for three days. They are loading something, in step, with their eyes shut. Something is singing to them.
    .goal = Silence the singer
    .train = Disable the train
    .song = From the signal box you can see who is singing.
    .whistle = The engine whistles, and the doors of the last wagon slide open.
place-signal-box = Signal box
place-train = Train
cover-sleepers = Stack of sleepers
cover-wagon = Goods wagon
plan-relay = Dead Air
    .briefing = The mast on Crow Hill has picked up the aliens' roll call, and they know it. The recording needs four rounds with one of you at the mast and none of them.
    .wave = Lights are coming up the hill, in a line.
place-mast = Radio mast
cover-ditch = Ditch
cover-generator = Generator shed
plan-surveyor = Live Specimen
    .briefing = Something tall has been measuring the polder, night after night. The laboratory wants it alive. Wear it down to half its Health or Stress and seize it, or break its nerve, before it gets to its skiff.
    .goal = Take the Surveyor alive
    .maps = Look at its markers
    .flushed = The markers on the dyke point straight at the base. Something is moving in the reeds below.
place-dyke = Dyke
place-skiff = Skiff
cover-reeds = Reed bank
cover-sluice = Sluice gate
plan-school-bus = The Last Bus
    .briefing = The school bus stopped on the viaduct at four o'clock, and its engine will not start. The driver is gone. Eleven children are lying on the floor, as he told them to. Lead them to your van.
    .children = The children
    .pursuit = The door folds open. Something that has been clinging under the viaduct climbs over the rail.
place-bus = School bus
place-van = Van
cover-barrier = Crash barrier
cover-lorry = Stalled lorry

## The starter base

staff-surgeon = Dr Okafor
staff-medic = Nurse Lindqvist
staff-accountant = Mrs Baptiste
staff-sergeant = Sergeant Duda
squad-flint = Flint Squad
task-sample = Study an alien body
project-radar = Radar mast
    .result = The base sees landings across the whole region.
project-autopsy = First autopsy
    .result = The laboratory knows where a Gleaner keeps its heart.
project-vests = Composite vests
    .result = The GM can issue 1 Armour to each operative.
project-signal = Decode the signal
    .result = The hum before each landing turns out to be a roll call.
project-witnesses = Witness interviews
    .result = Three strangers describe the same grey van.
project-audit = Supply audit
    .result = The base stops paying twice for diesel.
project-range = Firing range
    .result = The squads have somewhere to train at night.
project-airlift = Transport helicopter
    .result = A whole squad can reach a landing within the hour.
project-academy = Academy contacts
    .result = The best graduates hear of the base first.
project-treaty = Regional treaty
    .result = Two more governments pay their share.
