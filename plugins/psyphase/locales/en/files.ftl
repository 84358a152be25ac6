kind-missions = Missions
kind-templates = Profiles
kind-weapons = Weapons
kind-powers = Powers

file-not-for-melee = A melee weapon cannot have this.
file-needs-range = A weapon that shoots needs a range.
file-blast-and-template = A weapon has a blast or a template, not both.
file-fixed-stat = A power cannot change w or armour. To restore Wounds, use heals.
file-bad-shield = An invulnerable save is the roll that it needs, from 2 to 6.
file-needs-shots = A power that attacks needs both shots and strength.
file-needs-stat = This profile needs it, and it must be at least 1.
file-bad-letter = A mark on the map is one or two letters or digits.
file-same-letter = Another piece has the letter { $letter }.
file-two-transports = A mission has one transport at most.
file-needs-device = Only a piece with device = true opens anything.
file-in-wall = That is inside a wall: { $piece }.
file-bad-position = It must be two numbers, inches across and down, such as [12, 7].
file-no-piece = No piece of terrain lies at this place.
file-on-a-model = Its base overlaps that of model { $number } in this list.
file-hidden-friend = Only an alien can be hidden.
file-box-or-points = A piece needs either a box or points, and not both.
file-angle-of-points = Only a box can be turned. Give the points where they should lie.
file-bad-polygon = It must be three or more corners in order round the piece, with no two sides crossing.
file-too-many-corners = The pieces may have { $limit } corners in all. A box has 4.
file-no-top = Stairs need a wall with a height, and a top that is over 1″ across.
