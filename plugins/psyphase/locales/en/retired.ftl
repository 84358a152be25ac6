# No rule says these any more, but the journals of older campaigns hold them.

is-controlled = { $name } is under alien control.
to-save = Save, { $save }
is-thrown = **{ $name }** is thrown { $length } back.
falls-back-to = { $length } toward { $place }
