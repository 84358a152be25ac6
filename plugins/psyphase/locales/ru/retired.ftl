# No rule says these any more, but the journals of older campaigns hold them.

is-controlled = { $name } под контролем Чужих.
to-save = Спас-бросок, { $save }
is-thrown = **{ $name }** отлетает на { $length }.
falls-back-to = { $length }, направление — { $place }
