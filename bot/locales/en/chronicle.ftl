chronicle-word = Chronicle
chronicle-title = { $name }: a chronicle
chronicle-tally = { $missions } { $missions ->
    [one] mission
   *[other] missions
} · { $cards } { $cards ->
    [one] entry
   *[other] entries
}
chronicle-contents = Contents
chronicle-mission = Mission { $number }
chronicle-round = Round { $number }
chronicle-between = Between missions
chronicle-nothing-yet = The story goes on from here.
chronicle-more = and { $count } more
chronicle-outdated = The post was edited later. This is its earlier text.
chronicle-death = 🕯️ **{ $name }** has fallen
chronicle-fallen = The fallen
chronicle-fell = { GENDER($name) ->
   *[neutral] Fell on { $date }
}
chronicle-played-by = Played by { $name }
chronicle-cast = Characters
chronicle-charts = Charts
chronicle-cast-legend = Each chart runs from the campaign's first entry to its latest. Missions are shaded.
chronicle-track = { $name }, { $track }: lowest { $least }, highest { $most }, latest { $last }
chronicle-map = Map
chronicle-map-start = At the start
chronicle-map-end = As the mission ends
chronicle-map-now = As things stand
chronicle-chart = Chart
chronicle-picture = The scene's picture
chronicle-gm = the GM
chronicle-someone = a player
chronicle-footer = Kept by Fireteam, from what the whole table saw. Time zone: { $zone }.
chronicle-rationed = Not every map and picture fits in one file, so these are picked evenly from the whole story.
chronicle-too-big = Even zipped and with no pictures, the chronicle takes { $size } KiB, and a file here can take { $limit } KiB. /log still has every entry.
chronicle-date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
