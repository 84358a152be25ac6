## The ruleset and its scenarios

ruleset-psyphase = Psyphase
    .help = A skirmish on a table measured in inches. Each side's turn has four phases: movement, psychic, shooting, assault. The board shows the buttons of the current phase, and every choice shows its odds. Pass when you have nothing to do, or pass the whole turn. When an alien casts, psykers in range commit dice to Deny the Witch. Wounds spread panic. Your standing orders play for you when you are away.
scenario-first-contact = First contact
    .briefing = Something came down in the stubble behind a farm, and the dogs will not stop whispering. A light is pulsing in the barn, calling to the sky. Put it out, and silence the thing that whispers.
    .silence = The whispering stops. Far off, a dog remembers how to bark.
    .foragers = The stubble rustles at the far end of the field. The beacon has called the foragers back.
scenario-pumping-station = The pumping station
    .briefing = The town's water has turned warm, and the night shift does not answer. Take the Mule, get into the yard and hold the valves until they are shut. A lever works the yard gate.
    .gate = The gate grinds aside. At the back of the yard, someone is banging on the office window.
    .drains = The valves shriek as they start to turn, and something climbs out of the drains.

## Objectives

place-beacon = Beacon
place-valves = Valves
place-office = Office
person-engineer = Night engineer
objective-silence-whisperer = Silence the Whisperer
objective-lose-nobody = Lose nobody
objective-shut-valves = Hold the valves until they are shut
objective-keep-mule = Keep the Mule running

## Models

template-trooper = Trooper
template-gunner = Gunner
template-breacher = Breacher
template-seer = Seer
template-warden = Warden
template-skulker = Skulker
template-whisperer = Whisperer
template-gloomwing = Gloomwing
template-lancer = Lancer
template-gravelback = Gravelback
template-mule = Mule

## Weapons

weapon-carbine = Carbine
weapon-sidearm = Sidearm
weapon-chaingun = Chaingun
weapon-launcher = Grenade launcher
weapon-maul = Shock maul
weapon-needler = Needler
weapon-arc-lance = Arc lance
weapon-bile = Bile spray

## Powers

power-spike = Mind Spike
power-hurl = Hurl
power-veil = Veil
power-clarity = Clarity
power-mend = Mend
power-dread = Dread
power-wither = Wither
power-puppet = Puppet

## Terrain

piece-transport = Transport
piece-fence = Fence
piece-bales = Hay bales
piece-tractor = Tractor
piece-wreckage = Wreckage
piece-obstacle = Obstacle
piece-wall = Wall
piece-door = Door
piece-gate = Gate
piece-lever = Lever
piece-mud = Mud
piece-pipes = Pipes
piece-crates = Crates
piece-tank = Water tank
piece-rubble = Rubble

## More missions

scenario-grain-elevator = The grain elevator
    .briefing = An aerial has grown out of the elevator's roof overnight, and every radio in the district now hums. Its keepers have the high ground. Climb up and tear it down.
    .flock = The aerial's hum rises to a whistle, and wings answer it from the north.
piece-elevator = Elevator
piece-shed = Shed
place-aerial = Aerial
