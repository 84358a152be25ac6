## Tests

test-of = { $test } ({ $basis })
test-passed = успех (≤ { $need })
test-failed = **провал** (больше { $need })
test-leadership = Лидерство
test-jump = Прыжок
test-regroup = { $name }, перегруппировка
test-panic = **{ $name }**
test-fear = { $name }, страх
test-morale = { $name }, мораль

## Movement

moves = { $name } проходит { $length } → { $place }
runs = { $name } бежит → { $place }
run-plain = Бег
run-difficult = Бег по сложному ландшафту, как д3
stride-costs = *В пути: { $extras }*
stride-difficult = { $part } сложного, ×2
stride-climb = { $climb } вверх и вниз
note-stride = { $length } до { $at }
note-outlook = { $shelter }, враг в { $distance }
note-no-way = ближе не подойти
note-run = д6″, самое большее до { $at }
note-run-difficult = д6″, а по сложному ландшафту — д3″
jump-risk = риск удара с S { $strength }: { $risk }
jump-deadly = рана будет смертельной
in-the-open = без укрытия
unseen-by = вне видимости
goes-to-ground = { $name } залегает
grounded-means = +1 к укрытию. До конца следующего хода — без движения и только снапшоты.
table-edge = край стола
spotted = Контакт! { $model }
also-spotted = Ещё на виду: { $models }.
stops-short = **{ $name }** натыкается на врага и останавливается, пройдя { $length }.
model-at = { $name } в точке { $at }
picks-up = { $name } подбирает: { $weapon }
uses = { $name } использует: { $device }
piece-opens = { $piece }: открыто
piece-shuts = { $piece }: закрыто

## Shooting and wounds

shoots = { $name } стреляет → { $target } · { $weapon }, { $distance }
brief-shot = **{ $name }** стреляет → **{ $target }** ({ $weapon })
brief-hit = попадание { $need }+
to-hit = Попадание { $need }+ ({ $basis })
hits = { $count ->
        [0] мимо
        [one] { $count } попадание
        [few] { $count } попадания
       *[many] { $count } попаданий
    }
snap-shots = снапшоты: { $reason }
snap-moved = после движения
also-hit = Задевает и соседа: **{ $name }**
versus = S { $strength }, { $toughness }
to-wound = Ранение { $need }+ ({ $basis })
wounding = { $count ->
        [0] без ран
        [one] { $count } рана
        [few] { $count } раны
       *[many] { $count } ран
    }
cannot-wound = Ранить невозможно ({ $basis }).
to-save = Спас-бросок, { $save }
save-armour = броня { $need }+
save-invulnerable = пси-щит { $need }++
save-cover = укрытие { $need }+
save-none = без спас-броска
saved = { $count ->
        [0] не спасает
       *[other] отбито: { $count }
    }
instant-death = S { $strength } — это две стойкости или больше: мгновенная смерть.
is-killed = 💀 **{ $name }** погибает.
is-critical = 🩸 **{ $name }** падает с критическим ранением.
is-wrecked = 💥 **{ $name }** выходит из строя.
odds-hit = { $shots } × попадание { $need }+
odds-wound = ранение { $need }+
odds-harmless = не ранит
odds-armour = S { $strength } против брони { $armour }
odds-also = заденет: { $names }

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
charge-failed = не хватает
odds-charge = нужно { $need }+ на 2д6
melee = Рукопашная: { $names }
to-strike = **{ $name }** → { $target }, попадание { $need }+ ({ $basis })
skills = WS { $skill } против { $against }
charge-bonus = +1 A за чардж
smash-chosen = { $name } · Smash: { $trade }
melee-lost = за проигранный бой

## Collisions

collision = Столкновение
collides = { $first } → { $second }
struck = **{ $name }** получает удар с S { $strength } ({ $by }).
struck-surely = **{ $name }** получает автоматическое ранение ({ $by }).
is-thrown = **{ $name }** отлетает на { $length }.
breaks = **ломается**
holds = выдерживает
fixed-structure = Капитальный объект
loose-object = Объект габаритов { $size }

## Panic and morale

panic = Паника
panic-causes = В пределах 12″: { $causes }.
cause-down = { $name } выбывает
cause-wounded = { $name } получает рану
cause-power = { $name } под действием психосилы
dread-casualties = потери
dread-aliens = пришельцы рядом
dread-wounds = раны
panic-lies = в страхе залегает
panic-flees = бросает то, что в руках, и бежит
panic-fires = **стреляет во все стороны**
panic-instead = { $result } ({ $reasons })
panic-no-gun = стрелять не может
panic-by-transport = транспорт в 6″
drops = ★ На земле остаётся: { $weapon }.
wild-shot = { $weapon } → **{ $target }**, снапшот { $need }+
falling-back = Отступление
falls-back-to = { $length }, цель — { $place }
regroups-at-transport = **{ $name }** приходит в себя у транспорта.
regroups-fearless = **{ $name }** не знает страха и возвращается в бой.
