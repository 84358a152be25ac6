## Seats

group-seats = Seats
group-offices = The GMs
group-campaign = Campaign
param-person = Who
seats-gms = GM: { $names }
seats-change = Change something
not-a-person = Choose a person, not a bot.

move-give-character = Hand over a character
    .help = Give a character to another member of the server
    .character = Character
character-given = { $name } is now played by { $player }
move-retire-character = Retire a character
    .help = Take a character out of play for good. Their player may bring in a new one
character-retired = { $name } retires
move-set-admission = Open or close to newcomers
    .help = Say whether new players may join
admission-open = Open to new players
admission-closed = Closed to new players
campaign-closed = This campaign is closed to new players. You are welcome to watch.

co-gms = Co-GMs
move-add-gm = Add a co-GM
    .help = Let someone else see every secret and make every GM move
gm-added = { $name } is now a co-GM
gm-already = { $name } is a GM here already.
move-remove-gm = Remove a co-GM
    .help = Take a co-GM's powers away, or give up your own
gm-removed = { $name } is no longer a co-GM
no-co-gms = This campaign has no co-GMs.
move-hand-over = Hand over the GM's seat
    .help = Make someone else the head GM. You stop being a GM
gm-handed-over = { $name } is now the GM
only-head-gm = Only the head GM can do that, not a co-GM.

only-manager = That needs the Manage Server permission.
rescue-needless = The GM is still on the server, and has played in the last { $days } days. Ask them to hand the campaign over.
rescued-title = The campaign has a new GM
rescued = { $manager }, a manager of this server, has taken it over from { $gm }.
only-creators = On this server, only managers and members with the role “{ $role }” can start campaigns.
only-managers-create = On this server, only managers can start campaigns: the role that also could is gone.
creators-anyone = On this server, anyone can start a campaign.

## Endings

campaign-intro = An archived campaign can be read but not played, and can be reopened. An export holds everything, secrets included. The chronicle is the public story, for anyone.
move-archive = Archive the campaign
    .help = Stop all play and the schedule. Nothing is lost, and it can be reopened
move-reopen = Reopen the campaign
    .help = Let play go on in an archived campaign
archived-title = The campaign is archived
archived = This campaign is archived. It can be read, and /campaign reopen brings it back.
not-archived = This campaign is not archived.
reopened-title = The campaign is open again
delete = Delete
delete-question = Delete { $name }?
delete-warning = Its state, journal, story and pictures are erased, and this cannot be undone. Cards stay in the channel. Export it first if you may want it back.
delete-confirm = Delete for good
forgotten-title = A member's personal data has been erased
forgotten = The bot's host has erased their id and private notes. If they had a character, the GM can hand it over or retire it in /campaign seats. If they were the head GM, a server manager can use /campaign rescue.
deleted = The campaign has been deleted.

## Files and mirrors

export = Export
export-ready = This file holds the whole campaign, **secrets included**. `/campaign import` opens it in any channel.
export-pictures = Discord's limit on a file left no room for { $count ->
        [one] one picture
       *[other] { $count } pictures
    }. The oldest scenes' pictures are left out first.
export-too-big = The journal alone is over Discord's limit of { $limit } MB for a file. The bot's host can save it with `fireteam backup`.
campaign-imported = The campaign { $name } has been imported
import-no-export = That is not a Fireteam export, or it has been cut short. Use the .zip file from /campaign export as it is.
import-damaged = The file is damaged at { $place }. Nothing has been imported.
import-several = This zip holds more than one campaign. Zip only the one that you want.
import-unknown-zone = The campaign's time zone, { $zone }, is not one that this bot knows. Nothing has been imported.
import-no-mirror = The spectators' mirror did not come with it. The GM can start one with /campaign mirror.
campaign-brought = The campaign { $name } goes on in this channel
bring-none = You are not the head GM of any campaign on this server.
campaign-unreadable = This campaign's saved state is damaged, so it cannot be played. The bot's host can restore a backup. The GM can still use /campaign export and /campaign delete.
import-too-big = The file is too big: the limit is { $limit } MB.
state-newer = A newer Fireteam or ruleset saved this campaign. The bot's host must upgrade before it can be opened.
chronicle = Chronicle
chronicle-ready = The public story so far. Download it, and open it in a browser.
form-too-late = The bot was too busy to open the form. Please press the button again.
mirror-title = Spectators have a channel of their own
mirror-started = The board and every card from now on also appear in <#{ $channel }>.
mirror-stopped = The mirror has been stopped
mirror-lost = The mirror has been stopped, because the bot cannot post in its channel
mirror-same = Choose another text channel or thread.
mirror-not-yours = You can mirror only to a channel in which you may post.

command-seats = See who plays, and change players, characters and GMs
command-content = Add your own missions, templates and weapons, by file or by form
command-export = Get the whole campaign as one file
command-import = Open an exported campaign in this channel, with you as its GM
    .file = The .zip file from /campaign export
command-chronicle = Download the public story as a web page
command-mirror = Show the board and the cards in a spectators' channel too
    .channel = The channel. Leave it out to stop
command-bring = Move a campaign of yours to this channel, from another or a deleted one
    .campaign = A campaign on this server whose head GM you are
command-delete = Erase the campaign for good. It asks first
command-rescue = For a server's manager: take over a campaign whose GM has left
command-creators = For a server's manager: limit who may start campaigns
    .role = The role that may. Leave it out to let anyone

thread-locked = This thread is locked, so the bot cannot post in it. Unlock it to play on.
thread-private = The bot has not been added to that private thread, so it cannot post there. Mention @{ $bot } in the thread to add it, and try again.
