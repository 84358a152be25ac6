## Tests

test-of = { $test } ({ $basis })
test-passed = успех (≤ { $need })
test-failed = **провал** (нужно ≤ { $need })
test-leadership = Тест на лидерство
test-jump = Прыжок, тест на инициативу
test-regroup = { $name }, перегруппировка
test-panic = **{ $name }**
test-fear = { $name }, тест на страх
test-morale = { $name }, тест на мораль

## Movement

moves = { $name } проходит { $length } → { $place }
runs = { $name } бежит → { $place }
moves-toward = { $name } проходит { $length } до { $at }, направление — { $place }
runs-toward = { $name } бежит до { $at }, направление — { $place }
run-plain = Бег
run-difficult = Бег по сложному ландшафту, как д3
stride-costs = *В пути: { $extras }*
stride-difficult = { $part } по сложному ландшафту (×2)
stride-climb = { $climb } на подъём и спуск
note-stride = { $length } до { $at }
note-outlook = { $shelter }, враг в { $distance }
note-no-way = ближе не подойти
note-run = д6″, не дальше { $at }
note-run-difficult = д6″, а по сложному ландшафту — д3″
jump-risk = { $chance } на удачный прыжок, иначе удар с S { $strength }
jump-deadly = Рана от неудачного прыжка будет смертельной
in-the-open = без укрытия
open-to-some = без укрытия от { $count } из { $total }
unseen-by = вне видимости
goes-to-ground = { $name } залегает
grounded-means = +1 к укрытию. До конца следующего хода — без движения и только снапшоты.
table-edge = край стола
spotted = Контакт! { $model }
also-spotted = Замечены также: { $models }.
stops-short = **{ $name }** натыкается на врага и останавливается, пройдя { $length }.
model-at = { $name } в точке { $at }
picks-up = { $name } подбирает: { $weapon }
within-reach = Под рукой: **{ $thing }**. В следующую фазу стрельбы или движения: **{ all-moves }** → **{ $move }**.
uses = { $name } использует: { $device }
device-is-dead = Ничего не происходит.
piece-opens = { $piece }: открыто
piece-shuts = { $piece }: закрыто

## Shooting and wounds

shoots = { $name } стреляет → { $target } · { $weapon }, { $distance }
to-hit = Попадание { $need }+ ({ $basis })
hits = { $count ->
        [0] мимо
        [one] { $count } попадание
        [few] { $count } попадания
       *[many] { $count } попаданий
    }
snap-shots = снапшоты: { $reason }
snap-moved = после движения
also-hit = Под удар попадает и **{ $name }**
against = Цель — **{ $name }**. { $text }
versus = S { $strength }, { $toughness }
to-wound = Ранение { $need }+ ({ $basis })
wounding = { $count ->
        [0] без ран
        [one] { $count } рана
        [few] { $count } раны
       *[many] { $count } ран
    }
cannot-wound = Ранить невозможно ({ $basis }).
save-of = { $name }: спас-бросок, { $save }
save-armour = броня { $need }+
save-invulnerable = пси-щит { $need }++
save-cover = укрытие { $need }+
save-none = без спас-броска
saved = { $count ->
        [0] провал
        [one] отбита { $count } рана
        [few] отбиты { $count } раны
       *[many] отбито { $count } ран
    }
instant-death = S { $strength } минимум вдвое выше стойкости: мгновенная смерть.
shoots-gist = { $name } стреляет → { $target }
strikes-gist = { $name } бьёт → { $target }
fires-wildly-at = { $name } стреляет без разбора → { $target }
charge-gist = есть контакт
jump-fails = неудачное приземление
cast-works = сила проявлена
cast-fails = ничего не выходит
panics-gist = 😱 { $name } в панике: { $result }
falls-back-gist = { $name } отступает
regroups = **{ $name }** снова в строю.
is-killed = 💀 **{ $name }** { GENDER($name) ->
    [feminine] погибла
    [masculine] погиб
   *[neutral] погибает
}.
is-critical = 🩸 **{ $name }** { GENDER($name) ->
    [feminine] критически ранена
    [masculine] критически ранен
   *[neutral] падает с критическим ранением
}.
is-wrecked = 💥 **{ $name }** выходит из строя.
odds-hit = { $shots } × попадание { $need }+
odds-wound = ранение { $need }+
odds-harmless = не ранит
odds-armour = S { $strength } против брони { $armour }
odds-also = заденет: { $names }
friendly-fire = Под ударом свои: { $names }

## Vehicles

to-penetrate = Пробитие (броня { $armour })
penetrates = проникающее попадание
glances = скользящее попадание
bounces = не пробивает
vehicle-damage = Повреждение
weapon-destroyed = уничтожено оружие: { $weapon }
explodes = **взрыв**

## Assault

charges = { $name } идёт в чардж → { $target }
to-charge = Чардж, нужно { $need }″
charge-made = **контакт**. Удары — в конце фазы
charge-blocked = путь перекрыт
charge-failed = не добегает
odds-charge = нужно { $need }+ на 2д6
odds-only-by-jump = по сложному ландшафту дальше 12″: отметьте «Прыжок»
melee = Рукопашная: { $names }
to-strike = **{ $name }** → { $target }, попадание { $need }+ ({ $basis })
skills = WS { $skill } против { $against }
charge-bonus = +1 A за чардж
smash-chosen = { $name } · Smash: { $trade }
melee-lost = за проигранный бой

## Collisions

collision = Столкновение
collides = Сталкиваются: { $first } и { $second }.
struck = **{ $name }** получает удар с S { $strength } ({ $by }).
struck-surely = **{ $name }** получает автоматическое ранение ({ $by }).
struck-through = **{ $name }** получает проникающее попадание без броска ({ $by }).
is-thrown-to = **{ $name }** отлетает на { $length }, в точку { $at }.
breaks = **ломается**
holds = выдерживает
fixed-structure = Капитальный объект
loose-object = Объект габаритов { $size }

## Panic and morale

panic = Паника
panic-title = Тест на панику
panic-causes = В пределах 12″: { $causes }.
cause-down = { $name } выбывает
cause-wounded = { $name } получает рану
cause-power = { $name } под действием психосилы
dread-casualties = за потери
dread-aliens = за пришельцев рядом
dread-wounds = за раны
panic-lies = в страхе залегает
panic-flees = бросает всё, что в руках, и отступает
panic-fires = **стреляет во все стороны**
panic-instead = { $result } ({ $reasons })
panic-no-gun = стрелять не может
panic-by-transport = транспорт в 6″
drops = ★ На земле остаётся: { $weapon }. Чтобы подобрать, нужна целая фаза.
wild-shot = { $weapon } → **{ $target }**, снапшот { $need }+
falling-back = Отступление
falls-back-toward = { $length } до { $at }, направление — { $place }
regroups-at-transport = **{ $name }** перегруппировывается у транспорта без теста.
regroups-fearless = **{ $name }** не знает страха и возвращается в бой.

## Overwatch, blasts and heights

overwatch = заградительный огонь
fires-overwatch = { $name } встречает огнём → { $target }
template-hits = Шаблон, d3 автоматических попаданий
charges-on = { $name } продолжает нападение
odds-overwatch = шанс раны от заградительного огня: { $chance }
to-hit-again = Переброс промахов, { $need }+
odds-again = { $first }, затем { $need }+
snap-cruised = полный ход
no-shots-into-melee = { $name } в рукопашной, а в рукопашную стрелять нельзя.
odds-scatters = возможно отклонение
odds-sets-off = подорвёт: { $piece }
to-scatter = Взрыв, точно в цель на { $need }+
blast-stays = точно в цель
blast-scatters = отклоняется
scatter-length = Отклонение, минус { $basis }
blast-drifts = отклоняется на { $length }, на { $hour } ч
blast-misses = Взрыв не задевает цель: **{ $name }**.
piece-explodes = 💥 Взрыв: { $piece }
top-of = { $piece }, наверх
state-elevated = на высоте { $height }
falls = **{ $name }** падает с высоты { $height }.
the-ground = земля
