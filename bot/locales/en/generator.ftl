kind-locations = Kinds of place
kind-briefings = Briefings
kind-twists = Twists
kind-forces = Enemy forces
twist-has-main = The id "main" is kept for a briefing's objective. Give this one another.
generator-no-room = The map has too little open ground for a mission.
generator-unknown-location = There is no place called "{ $typed }". Choose from: { $known }.
generator-unknown-briefing = There is no objective called "{ $typed }". Choose from: { $known }.
generator-unsupported = This ruleset cannot generate missions.

force-raiders = Raiders
force-brood = Brood
force-garrison = Garrison

site-goal = Alien position
site-second = Outpost
site-side = Hiding place
site-exit = Far edge
site-door = Door
site-window = Window
site-fence = Fence

site-farm = Farm
    .intro = The cattle on this farm fell silent at midnight, and nobody has answered the telephone since. The fields are open, so go from cover to cover.
    .landing = Farm track
    .house = Farmhouse
    .kitchen = Kitchen
    .parlour = Parlour
    .barn = Barn
    .paddock = Paddock
    .maize = Maize
site-street = Street
    .intro = The police have sealed off a street where the cars stand empty with their engines running. The road is the quick way in, and every window looks onto it.
    .landing = Police cordon
    .road = Roadway
    .shop = Grocery
    .stockroom = Stockroom
    .cafe = Café
    .pharmacy = Pharmacy
    .car-park = Car park
site-warehouse = Warehouse
    .intro = This warehouse closed years ago, yet it draws as much power as a small town. Watch the aisles between the racks.
    .landing = Gate
    .hall = Main hall
    .office = Office
    .workshop = Workshop
    .cold-store = Cold store
    .bay = Loading bay
site-crash = Crash site
    .intro = Our interceptor brought a scout down in the forest. The hull has held, and some of the crew are already among the trees.
    .landing = Clearing
    .wreck = Wreck
    .cockpit = Cockpit
    .hold = Broken hold
    .brook = Brook
    .crater = Crater
    .thicket = Thicket
site-ship = Alien ship
    .intro = A large ship has landed in a quarry and shut down its engines. It has several hatches, and inside you will fight from door to door.
    .landing = Quarry ramp
    .hull = Hull
    .bridge = Bridge
    .reactor = Reactor
    .hold = Hold
    .surgery = Surgery
    .sleepers = Sleep pods
site-base = Underground base
    .intro = Miners broke into tunnels that are on no plan. The walls are warm. There are two ways in, and the passages loop, so watch your backs.
    .landing = Mine gallery
    .rock = Rock
    .command = Control room
    .hatchery = Hatchery
    .laboratory = Laboratory
    .stores = Stores
    .power = Power room
    .cells = Cells
    .grotto = Grotto
    .lift = Lift shaft
    .garden = Fungus beds

prop-hay = Hay bales
prop-stone-wall = Stone wall
prop-tractor = Tractor
prop-tree = Tree
prop-firs = Firs
prop-table = Table
prop-cupboard = Cupboard
prop-car = Car
prop-van = Van
prop-skip = Rubbish bin
prop-bench = Bench
prop-kiosk = Kiosk
prop-counter = Counter
prop-rack = Rack
prop-crates = Crates
prop-container = Container
prop-pallets = Pallets
prop-drums = Drums
prop-forklift = Forklift
prop-boulder = Boulder
prop-log = Fallen tree
prop-debris = Debris
prop-console = Console
prop-strut = Strut
prop-cargo = Cargo pods
prop-vat = Vat
prop-pillar = Pillar

job-sabotage = Sabotage
    .text = The aliens have set up a beacon to call in more ships. Destroy it, and the power cell that could start another.
    .main = Destroy the beacon
    .second = Destroy the power cell
job-recover = Recovery
    .text = The aliens are guarding a memory core that lists their landing sites. Take it, and carry it back to where you came in.
    .thing = Memory core
job-rescue = Rescue
    .text = Two of our survey team are alive in there, and are held apart. Free them both before they are shipped off the planet.
    .main = Surveyor
    .second = Radio operator
job-hold = Interception
    .text = The aliens' orders pass through a relay here. Get to it, and hold the spot for three rounds while our technicians listen in.
job-hunt = Hunt
    .text = The creature that planned this month's abductions is here in person, with its guard. It must not leave.
    .main = Kill the commander
    .second = Search its command post
job-sweep = Sweep
    .text = The aliens are digging in, and by morning there will be no shifting them. Find them all and drive them out.
    .second = See what they were building

twist-second-wave = Second wave
    .text = The radio crackles: "More contacts, closing on you fast. That was not all of them."
twist-alarm = Death cry
    .text = The creature falls with a shriek that makes your teeth ache. From far off, something answers.
twist-trap = Trap
    .text = A thread of light snaps under a boot. They were waiting for this, and now they close in.
twist-survivor = Survivor
    .text = Three knocks, a pause, three more. Somebody is alive in here, and hiding.
    .person = Witness
twist-officer = Officer
    .text = The others keep looking to that one. The laboratory would give a great deal to have it alive.
    .goal = Take the officer alive
twist-drone = Radio fix
    .text = Headquarters has a fix on their patrol's signals, and sends you the positions.
twist-cache = Melting cache
    .text = They know that you are here, and have set a cache of their equipment to melt itself down. There may still be time.
    .goal = Get to the cache

codename = Operation { $first ->
   *[0] Silent
    [1] Iron
    [2] Pale
    [3] Broken
    [4] Crimson
    [5] Hollow
    [6] Distant
    [7] Bitter
    [8] Last
    [9] Black
    [10] Frozen
    [11] Blind
    [12] Copper
    [13] Restless
    [14] Northern
    [15] Sleeping
    } { $second ->
   *[0] Wind
    [1] Hammer
    [2] Lantern
    [3] Raven
    [4] Dawn
    [5] Anchor
    [6] Thunder
    [7] Key
    [8] Bell
    [9] Shield
    [10] Harvest
    [11] Comet
    [12] Bridge
    [13] Orchard
    [14] Compass
    [15] Falcon
    }

## The GM's screen

new-mission = New mission
new-mission-start = Start
new-mission-another = Another
new-mission-easier = Easier
new-mission-harder = Harder
new-mission-keep = Keep for later
new-mission-any-place = Any place
new-mission-any-job = Any objective
field-size-small = Small field
field-size-medium = Medium field
field-size-large = Large field
new-mission-rounds = ⏳ Rounds: { $rounds }
new-mission-twist = 🎭 Twist: { $name }
new-mission-enemies = 👾 Enemies: { $names }
new-mission-wave = 👾 Coming later: { $names }
new-mission-count = { $name } ×{ $count }
new-mission-rehearsing = 🎲 The bot is rehearsing it with your squad. The odds will appear here.
new-mission-too-slow = The bot could not finish a rehearsal in time, so there are no odds.
new-mission-level = Enemy strength: { $level }
new-mission-changed = The campaign's content has changed since this mission was shown. Open New mission again.
new-mission-nobody-fit = Nobody is fit for a mission yet. Press Keep for later, and start it when somebody is.
