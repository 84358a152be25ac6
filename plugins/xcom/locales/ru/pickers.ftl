## Options and their notes

stay = На месте
no-attack = Без атаки
other-action = Другое действие
unnumbered = { $name } ({ $square })
sees-count = { $count ->
        [0] никого не видит
       *[other] видит целей: { $count }
    }
route-cost = цена { $cost }{ $die ->
        [0] { "" }
       *[other] , на кости бега нужно { $die }
    }
route-sees = видит { $names }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    }
alien-mark = №{ $mark }
cover-note = укрытие { $cover }
beside-cover = у укрытия { $cover }
out-of-sight = вне видимости врага
in-the-open = без укрытия
a-door = дверь
last-seen = здесь видели: { $name }
to-the-north = на север
to-the-east = на восток
to-the-south = на юг
to-the-west = на запад
target-note = { $square }, дистанция { $distance }
odds-one = { $weapon }: попасть { $hit }, ранить { $wound }
odds-modes = { $weapon }, попасть/ранить: { $modes }
odds-mode = { $mode ->
       *[single] одиночный
        [double] двойной
        [burst] КО
        [auto] авто
    } { $hit }/{ $wound }
caught-note = врагов в области: { $enemies }{ $friends ->
        [0] { "" }
       *[other] , ⚠️ своих: { $friends }
    }
odds-better-than = шанс на исход лучше, чем «{ $verdict }»
odds-soak = шанс поглотить все { $wounds }; хотя бы одно: { $some }
odds-suppress = успех даёт им −2 к Характеру
friends-caught = В область попадают свои: { $names }.
first-few = { $names }{ $more ->
        [0] { "" }
       *[other] { " " }и ещё { $more }
    }
words-cover = укрытие, укрытию, укрытия, ближайшее укрытие, ближайшему укрытию
words-closer = ближе, вперёд
words-cover-and-closer = { words-cover }, { words-closer }
alien-count = пришельцев: { $count }
rounds-left = осталось: { $rounds }
uses-rounds = расход патронов: { $rounds }
take-standing = Встать
take-crouched = Присесть
take-prone = Залечь
costs-nothing = свободное действие
costs-action = действие
action-count = { $count ->
        [one] 1 действие
       *[other] { $count } действия
    }
new-skill = новый, d4
kit-note = { $carried ->
        [0] взять
       *[other] сдать
    } · вес { $weight } · { $facts }
value-wounds = Ранения
value-bennies = Фишки
value-xp = Опыт
value-advances = Взято развитий
value-armour = Броня
value-pace = Шаг
value-pack = Груз без оружия, в фунтах
value-movement = Остаток движения
value-rounds = { $weapon }: патроны
value-spares = { $weapon }: перезарядки
switch-shaken = Шок
switch-done = Ход завершён
switch-fresh = Вернуть весь ход
switch-holds_fire = Не стреляет навскидку
switch-wild = Дикая карта
switch-rookie = Новобранец
switch-medkit = Аптечка

## Refusals

aliens-block = Сейчас блок пришельцев.
operatives-block = Сейчас блок оперативников.
turn-is-over = { $name }: ход уже завершён.
is-down = { $name } вне боя.
answer-first = { $name }: сначала нужно принять решение. Оно на карточке и во «Входящих».
is-shaken = { $name } в шоке и может только двигаться.
not-shaken = { $name } не в шоке.
is-dazed = { $name } только приходит в себя и в этот ход может лишь двигаться.
no-action-left = { $name }: действий в этом раунде не осталось.
needs-whole-turn = { $name }: на это нужен полный ход, а часть хода уже потрачена.
declare-first = Несколько действий заявляют до первого броска.
no-movement = { $name }: движения не осталось.
off-the-map = Клетки { $typed } нет: размер карты — { $width } на { $height }.
square-blocked = На { $square } препятствие.
square-taken = На { $square } стоит { $name }.
someone-there = Клетка { $square } занята.
out-of-reach = До { $square } не дойти. Осталось движения: { $left }.
no-door = Рядом нет свободной двери.
no-gun = Стрелять не из чего.
no-submachine-gun = Для этого нужен пистолет-пулемёт.
no-grenades = Нет ни гранат, ни гранатомёта.
no-automatic = Для этого нужно оружие со скорострельностью от 2.
too-many-targets = { $weapon }: целей не больше, чем костей, а их { $rate }.
no-enemy-in-sight = Врагов не видно.
not-in-sight = { $name }: отсюда не видно.
too-close = { $name } вплотную: годится только пистолет или ближний бой.
out-of-range = { $weapon }: дистанция { $distance }, а предел — { $longest }.
only-snap = { $name }: цель никто не подсветил. Стрелять можно только навскидку и без других действий.
needs-two-hands = { $weapon }: нужны две здоровые руки.
no-ammunition = { $weapon }: не хватает зарядов. Нужно { $needed }, осталось { $left }.
weapon-used = { $weapon }: только одна атака за ход.
no-spares = { $weapon }: перезаряжать нечем.
all-loaded = Всё и так заряжено.
no-lob = Клетка { $square } не в прямой видимости и не сразу за укрытием.
no-bennies = Фишек не осталось.
not-adjacent = { $name } не на соседней клетке.
nobody-bleeds = Никто не истекает кровью.
nobody-wounded = Раненых нет.
treated-already = { $name }: вы уже пробовали лечить эти ранения.
no-advance = { $name }: доступных развитий нет.
once-a-rank = Характеристику повышают раз в ранг.
at-best-die = { $trait }: уже d12.
too-many-skills = Одно развитие повышает один навык или два, если оба ниже своих характеристик.
pick-another-skill = Этот навык ниже характеристики, так что развития хватит на два. Выберите вместе с ним один из: { $names }.
needs-luck = Сначала нужно Везение.
no-such-alien = На карте нет подходящих пришельцев.
nothing-prepared = Заготовленных действий нет.
cannot-spring = { $name } сейчас не может: мешает шок, дистанция или нехватка патронов.
no-room-to-land = На карте нет свободной клетки для высадки.
map-too-big = Карта может быть не больше { $limit } на { $limit } клеток.
map-ragged = В строке { $row } клеток { $length }, а в первой — { $width }.
map-spaces = В строке { $row } карты есть пробел. Для открытой местности пишите «{ $sign }», а лишние пробелы уберите.
map-strange = В строке { $row } есть «{ $sign }». Допустимые знаки: { $signs }
map-no-landing = На карте нужен хотя бы один знак { $sign } — место высадки.
units-on-the-map = Бойцы на карте
