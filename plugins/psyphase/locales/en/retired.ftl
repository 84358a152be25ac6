# No rule says these any more, but the journals of older campaigns hold them.

is-controlled = { $name } is under alien control.
to-save = Save, { $save }
is-thrown = **{ $name }** is thrown { $length } back.
falls-back-to = { $length } toward { $place }
alien-turn = Who plays the aliens
alien-turn-gm = The GM, until the deadline
alien-turn-instinct = They act by themselves
conduct = When I am absent
conduct-hold = Hold position and fire
conduct-advance = Advance and attack
conduct-wait = Do nothing
aliens-act = The aliens act on instinct
next-action = ▸ { $action }
brief = { $action } 🎲 { $rolls } → **{ $outcome }**
brief-roll = { $need }: { $dice }
alien-denial-instinct = They commit dice by themselves
brief-shot = **{ $name }** shoots at **{ $target }** ({ $weapon })
brief-hit = hit { $need }+
