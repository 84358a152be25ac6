# No rule says these any more, but the journals of older campaigns hold them.

is-controlled = { $name } под контролем Чужих.
to-save = Спас-бросок, { $save }
is-thrown = **{ $name }** отлетает на { $length }.
falls-back-to = { $length }, направление — { $place }
alien-turn = Кто ходит за Чужих
alien-turn-gm = Мастер, пока не выйдет срок
alien-turn-instinct = Они ходят сами
conduct = Когда меня нет
conduct-hold = Держать позицию и стрелять
conduct-advance = Наступать и атаковать
conduct-wait = Ничего не делать
aliens-act = Чужие ходят сами
next-action = ▸ { $action }
brief = { $action } 🎲 { $rolls } → **{ $outcome }**
brief-roll = { $need }: { $dice }
alien-denial-instinct = Заявляют кубы сами
brief-shot = **{ $name }** стреляет → **{ $target }** ({ $weapon })
brief-hit = попадание { $need }+
