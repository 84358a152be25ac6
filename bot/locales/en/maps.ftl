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
