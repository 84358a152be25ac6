## Joining

move-join = Join
    .help = Pick a class and join the campaign
    .words = join
    .template = Class
class-note = { $stat } { $value } · { $kit } · { $move }
joins = { $name } joins: { $role }
joins-with = Kit: { $kit }. Class move: { $move }.
joins-next = Already know a comrade? { all-moves } → { move-first-bond }.
no-operatives = There are no operatives yet.
no-classes = The GM offers no class to join as yet.
nobody-else = There is no other operative here.

## Falling

falls = 🩸 { $name } falls, and must be stabilised within 3 rounds.
is-stable = { $name } is stable.
dies = ☠️ { $name } dies.
panics = { $name } panics, and is out of control until an ally helps.
goes-insane = { $name } goes insane, and can only be stunned or killed.
panic-ends = { $name } is back in control.

## Bonds

move-first-bond = Starting bond
    .help = Until your first debrief: one bond of ±2, or several of ±1
    .story = The story behind it
move-change-bond = Change a bond
    .help = Ask the GM to change your bond with someone, and say why
    .story = The story behind it
    .words = bond
    .change = Change
move-confirm-bond = Confirm
    .help = Confirm the change to a bond
move-decline-bond = Decline
    .help = Leave the bond as it is
first-bonds-over = Your starting bonds are set. Use “Change a bond”.
first-bond-taken = You have a starting bond with them already.
bond-other-gone = The other operative has left the campaign.
bond-title = A bond
bond-now = { $name } → { $other }: Bond { $value } ({ $story })
bond-resets = The bond resets to { $value }.
bond-request-title = A bond may change
bond-request = { $name } → { $other }: change the Bond by { $change }? { $story }
bond-request-replaced = It takes the place of the earlier request about this bond.
bond-confirmed = A bond changes
bond-declined = A bond stays as it is
friendly-fire = friendly fire

## XP

xp-gained = ⭐ { $name }: +{ $points } XP, { $reason } ({ $xp }/5)
xp-snake-eyes = a natural 1+1
xp-first-roll-only = No XP for this 1+1: at the base, only the turn's first move of this kind can give it.
xp-once-a-turn = No XP for this 1+1: at the base it gives XP once a turn.
xp-critical = a critical wound
xp-panic = panic
xp-mission = a successful mission
xp-bond = the bond with { $other }
xp-burnt = burnt on missions
xp-earlier = earlier deeds
xp-awarded = The GM awards XP
upgrade-earned = 🎖️ { $name } has earned an upgrade.
upgrade-due = { $name } has earned an upgrade. Offer some, usually three.
upgrade-choice = { $name } picks an upgrade
upgrade-offer = • { $upgrade }
upgrade-plus = { $what } +1
upgrade-move = New move: { $move }
upgrade-story = A reward from the story
upgrade-taken = { $name } takes an upgrade
move-offer-upgrades = Offer upgrades
    .help = Choose the upgrades that the player will pick from
    .upgrades = Upgrades
move-write-upgrades = Write your own upgrades
    .help = Offer up to three upgrades in your own words. The pick goes on the sheet
    .first = First upgrade
    .second = Second upgrade
    .third = Third upgrade
move-pick-upgrade = Pick an upgrade
    .help = Take one of the upgrades that the GM offers
    .words = upgrade
    .upgrade = Upgrade

## Rulings

move-narrate = Answer
    .help = Tell the table how it turns out
    .words = ruling, rule
move-dismiss = Done
    .help = Close a ruling that you have answered in your own post
ruling-title = The GM rules
outcome-title = What comes of it
ruling-asked = ❔ { $question }
ruling-dismissed = Ruling closed
move-dismiss-all = Close all rulings
    .help = Clear your inbox of the rulings that you have answered in your own posts
rulings-dismissed = Rulings closed
no-rulings = No ruling is open.
ruling-filed = Over { $limit } rulings are open, so the oldest is now only in the log: { $question }
ruling-reward = { $name } takes a reward of your choosing as an upgrade. What is it?
ruling-roll = { $name } · { $move } · { $band }: { $outcome }
ruling-broken = { $name }: Stress is at 0. What do they do?
ruling-panic = { $name } is out of control. What do they do?
now-informed = { $name } has +1 when acting on the answers.
