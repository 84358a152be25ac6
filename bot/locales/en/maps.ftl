## Faults in a battle map

map-file-too-big = The map’s file is too big: the limit is { $limit } MB. Export it again with fewer pixels to a square.
map-not-json = This is not a Universal VTT file, or it is damaged or cut short. Export it again.
map-bad-key = This Universal VTT file cannot be read: “{ $place }” is missing or damaged. Export it again.
map-bad-size = The map is { $width } × { $height } squares. Each side must be from 2 to { $limit }.
map-too-many-points = The map’s lines have too many points: the limit is { $limit }.
map-too-many-walls = The map has too many walls: the limit is { $limit } straight stretches, { $length } squares long in all.
map-too-many-doors = The map has too many doors: the limit is { $limit }.
map-bad-line = A line is two or more points, each in squares across and down, such as “3,1 3,5 8.5,5”.
map-line-outside = This line leaves the map, which is { $width } × { $height } squares.
map-needs-size = A plain picture needs its size in squares, such as 30x20. Give it in the form under Content → Maps, or in the file’s name: farm-30x20.png.
map-too-narrow = This map is too long and narrow to fit on a table. Crop it.
map-no-room = The map has no room for a fight: it needs { $least } squares that can all be walked between.
map-unsupported = This ruleset takes no battle maps.
map-none = Missions in { $ruleset } have no map to draw.
map-changed-meanwhile = The mission has just been changed by someone else. Look at it, and try again.

## Marks

mark-count = Give from 1 to { $limit } marks, one on each line.
mark-needs-squares = After the first word comes a square or a range, such as C4 or A3:F3.
mark-off-the-map = { $typed } is off the map, which runs from A1 to { $last }.
mark-extra-words = “{ $typed }” means nothing here. Put each mark on its own line.
mark-needs-name = A label needs its words, as in “label C4 Kitchen”.
mark-too-many-aliens = Each square of the range gets one, and one mark places at most { $limit }.
mark-no-ground = There is no room to stand there.
mark-covers-landing = That would cover the landing. Move it first, as in “landing A1:C2”.
mark-goal-cut-off = ⚠️ The squad cannot walk to the objective at { $square }. Mark a door, or move the objective.
mark-words-wall = wall, walls
mark-words-room = room
mark-words-door = door
mark-words-cover = cover
mark-words-rough = rough, difficult
mark-words-clear = clear, erase
mark-words-label = label, name
mark-words-landing = landing
mark-words-objective = objective, goal
mark-words-alien = alien, aliens, enemy
mark-words-forces = forces
mark-words-north = north, top, up, n
mark-words-east = east, right, e
mark-words-south = south, bottom, down, s
mark-words-west = west, left, w

## The GM's screens

map = Map
maps = Maps
maps-intro = Upload a battle map, and it becomes a mission that is ready to play. A Universal VTT file (.dd2vtt, .uvtt, .df2vtt) brings its walls and doors. On a plain picture, you mark them yourself.

    Or pick any mission, to see its map and change it. Only you see these previews.
map-preview = Preview a mission
map-upload = Upload a map
map-file = A Universal VTT file or a picture
map-size = For a picture: squares across and down
map-name = The mission’s name
map-mark = Mark the map
map-marks = Marks, one on each line
map-marks-hint = wall A3:F3
map-edit = Edit as text
map-briefing = The aliens have dug in here. Fight through to their position, and hold it.
map-preview-intro = The start of the mission, with the enemies that a squad of { $squad } meets.
map-marks-help = **Marks, for example**
    `wall A3:F3` fills the squares
    `wall A3:F3 north` runs along them
    `room B2:F6`, `door C6 south`
    `cover D4:E4`, or higher: `cover D4 6`
    `rough A7:C9`
    `landing A9:C10`, `objective D3`
    `label C4 Kitchen`
    `alien E2`, or `forces` to place them all
    `clear A3:F3`

## The whole map, and a round's replay

whole-map = Map
whole-map-key = Tap the picture to zoom in. Discs are the squad, and diamonds are aliens.
replay = ▶ Replay round { $round }
replay-title = Round { $round }, as the squad saw it
replay-key = Dashed lines are moves, and arrows are attacks. Wounds and the ground are shown as they are now.
replay-gone = Only this round and the last can be replayed. Press **Map** on the board again.
