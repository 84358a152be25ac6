## The wrong time

battle-decided = Бой окончен. Задание завершит мастер.
wrong-turn = Сейчас ход другой стороны: { $side }.
wrong-phase = Не та фаза. Сейчас — { $now }, а нужно: { $wanted }.
has-acted = { $name }: действие в этой фазе уже потрачено.
passes-with = { $name } пасует тогда же, когда и { $leader }.
nothing-to-pass = { $name }: вашего хода сейчас не ждут.

## The wrong model

is-down = { $name } уже вне боя.
is-at-base = { $name } не участвует в этом задании.
is-halted = { $name }: этому мешает { $condition }.
is-engaged = { $name } в рукопашной.
is-vehicle = { $name } — техника.
is-too-big = { $name }: монстры и техника не залегают.
is-fearless = { $name } не знает страха и не залегает.
is-unhurt = { $name }: лечить нечего.
no-smash = { $name }: спецправила Smash нет.
no-aliens = Таких моделей на столе нет.
no-enemies = Противника не видно.

## Moving and charging

no-way = { $name } не может подойти ближе: { $place }.
off-table = Это за краем стола: он { $width }″ в ширину и { $depth }″ в глубину.
too-far = До этого места { $distance }. Сначала подойдите вплотную.
no-gear = Брошенного оружия на столе нет.
no-devices = На столе нет кнопок, рычагов и дверей.
cannot-charge = { $name }: чардж невозможен после { $deed }.
deed-ran = бега
deed-fired-heavy = стрельбы из скорострельного или тяжёлого оружия
no-contact = { $name }: пути в базовый контакт в пределах 12″ нет.
only-by-jump = { $name }: по сложному ландшафту выходит больше 12″. Отметьте «Прыжок».
in-the-way = В проёме стоит { $name }, закрыть нельзя.

## Shooting

out-of-range = { $name }: до цели { $distance }, а дальность — { $range }.
out-of-sight = { $name } вне линии видимости.
no-gun = { $name }: стрелять не из чего.
is-reloading = { $weapon } на перезарядке.
cannot-snap = { $weapon } не стреляет снапшотами ({ $reason }).

## Powers

no-psyker = { $name } не владеет психосилами.
too-many-dice = { $name }: в пуле { $pool ->
        [0] не осталось кубов
        [one] только { $pool } куб
        [few] только { $pool } куба
       *[many] только { $pool } кубов
    }.
too-few-dice = Этой психосиле нужно хотя бы { $cost } { $cost ->
        [one] куб
        [few] куба
       *[many] кубов
    }.
power-locked = «{ $power }» после перегрузки под запретом до конца задания.
power-tried = «{ $power }»: в этой фазе попытка уже была.
power-dear = «{ $power }» стоит { $cost }, а в пуле только { $pool }.

## The GM's changes

bad-inches = «{ $typed }» не подходит. Нужно число дюймов от 0 до { $most }, например 12,5.
needs-a-size = Ширина и глубина должны быть не меньше 0,1″.
needs-a-wound = W не может быть меньше 1. Чтобы вывести модель из боя, обнулите «Осталось ран».
over-wounds = { $name }: W всего { $most }. Сначала поднимите W.
cannot-hide = { $name }: спрятать можно только живого пришельца не под контролем и не во время блокировки.
in-sight-of = { $name } на виду: наблюдает { $watcher }.
models = Модели
measures = Замеры мастера
waiting-powers = Психосилы, которые ждут блокировки
pieces = Элементы ландшафта
