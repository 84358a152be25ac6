## Blocks and missions

block-operatives = Раунд { $round } · оперативники
block-aliens = Раунд { $round } · пришельцы
block-ends = Мастер завершает блок
at-base = { $missions ->
        [0] На базе
       *[other] На базе, после миссии { $missions }
    }
mission-begins = Миссия { $number }: { $name }
mission-ends = Итоги миссии: { $name }
ask-victory = Боеспособных пришельцев не осталось. Завершить миссию?
ask-defeat = Боеспособных оперативников не осталось. Завершить миссию?
fight-goes-on = Миссия продолжается
in-memory = 🕯️ Вечная память: **{ $name }**.
xp-gained = **{ $name }** +{ $xp } опыта: { $reasons }
xp-survived = выживание { $xp }
xp-no-losses = без потерь { $xp }
xp-special = специальная миссия { $xp }
xp-benny = фишка в запасе { $xp }
advances-wait = ⭐ Можно взять развитие (кнопка **Все ходы…**): { $names }.
award-hint = За вклад в успех боя можно начислить «Бонусный опыт».
awarded = { $name } получает бонусный опыт: +{ $xp }
joins = { $name } вступает в отряд
five-days = На базе проходит пять дней.
advances = { $name } получает развитие
takes-weapon = { $name } берёт: { $weapon }
returns-weapon = { $name } сдаёт: { $weapon }

## Moving

ends-turn = { $name } завершает ход
declares = { $name } заявляет { $count ->
        [one] одно действие
       *[other] { $count } действия
    }
moves = { $name } идёт: { $start } → { $end }
stays-on = { $name } остаётся на { $start }
alien-moves = { $name } перемещается
alien-activity = Пришельцы не дремлют
arrives = Осталось движения: { $left }.
stops-at = { $name } останавливается на **{ $square }**. Осталось движения: { $left }.
now-at = { $name } теперь на **{ $square }**.
slips-away = { $name } пропадает из виду у **{ $square }**.
movement-gained = +{ $squares } к движению
sighted = 👁️ В поле зрения: **{ $name }** на { $square }.
comes-into-view = В поле зрения: { $name } на { $square }
contact-at = ⚡ Контакт: { $name } на **{ $square }**.
ask-snap = { $name } может выстрелить навскидку.{ $waiting ->
        [0] { "" }
       *[other] { " " }Следом стреляет противник.
    }
too-shaken-to-react = { $name } в шоке и не успевает среагировать.
holds-fire = { $name } не стреляет
takes-standing = { $name } встаёт
takes-crouched = { $name } приседает
takes-prone = { $name } залегает
at-the-door = { $name } у двери
door-opens = 🚪 Дверь на { $square } открывается.
door-shuts = 🚪 Дверь на { $square } закрывается.
turn-stays-open = { $name }: ход не завершён. Осталось движения: { $left }.
turn-is-open = { $left ->
        [0] Движения не осталось. Нажмите **Завершить ход**.
       *[other] Осталось движения: { $left }. Затем нажмите **Завершить ход**.
    }

## Attacks

attack-ordinary = { $name } стреляет → { $target }
attack-melee = { $name } бьёт → { $target }
attack-snap = Навскидку: { $name } → { $target }
attack-overwatch = Заготовленный выстрел: { $name } → { $target }
attack-prepared = Заготовленная атака: { $name } → { $target }
grips-one-hand = { $name } берёт пистолет-пулемёт в одну руку
grips-two-hands = { $name } берёт пистолет-пулемёт в обе руки
aims = { $name } целится → { $target }
reloads = { $name } перезаряжает: { $weapon }
spares-left = Осталось перезарядок: { $count }.
watches = { $name } зацеливает { $square }
prepares = { $name } заготавливает действие
prepared-note = Заготовлено: { $what }
springs = Заготовленное действие: { $name }
suppresses = { $name } ведёт огонь на подавление по { $square }
sprays = { $name } ведёт автоогонь по нескольким целям
die-for = Кость { $number } → { $target }{ $count ->
        [0] { "" }
       *[other] : { $modifiers }
    }
modifier = { $value } { $name }
fire-from-hiding = Невидимый стрелок накрывает огнём **{ $square }**.
throws = { $name } бросает гранату на { $square }
launches = { $name } стреляет из гранатомёта по { $square }
lob-roll = { $weapon } за укрытие, нужно { $number }
deviation = Отклонение
deviates = { $squares } { $squares ->
        [one] клетка
        [few] клетки
       *[other] клеток
    } на { $hour } { $hour ->
        [one] час
        [few] часа
       *[other] часов
    }
deviation-stopped = { $course }, но гранату останавливает { $by ->
       *[wall] стена
        [door] закрытая дверь
        [edge] край карты
    }
falls-short = падает перед укрытием
explodes = 💥 Взрыв на **{ $square }**.
against-parry = { $weapon } против Защиты { $parry }
checks = { $name } проходит проверку

## Rolls

whose = { $name }, { $what }
critical-failure = критический провал
verdict = { $successes ->
        [0] провал
        [1] успех
        [2] подъём
        [3] два подъёма
       *[other] три подъёма или больше
    }
verdict-hit = { $successes ->
        [0] промах
        [1] попадание
       *[other] попадание с подъёмом
    }
verdict-hits = { $hits ->
        [0] всё мимо
        [one] 1 попадание
        [few] { $hits } попадания
       *[other] { $hits } попаданий
    }
verdict-nerve = { $band ->
        [0] шок и попадание
        [1] шок
       *[other] держится
    }
verdict-recovery = { $band ->
        [0] остаётся в шоке
        [1] выходит из шока, но теряет действие
       *[other] выходит из шока
    }
verdict-soak = { $left ->
        [0] всё поглощено
        [one] проходит { $left } ранение
        [few] проходят { $left } ранения
       *[other] проходит { $left } ранений
    }
verdict-dying = { $band ->
        [0] смерть
        [1] истекает кровью
       *[other] будет жить
    }
verdict-bleeding = { $successes ->
        [0] смерть
        [1] ещё держится
       *[other] кровотечение прекращается
    }
verdict-healing = { $wounds ->
        [0] без улучшений
        [1] заживает одно ранение
       *[other] заживают два ранения
    }
mod-unskilled = без навыка
mod-double = двойной выстрел
mod-burst = КО
mod-auto = автоогонь
mod-wounds = ранения
mod-further-wounds = дополнительные ранения
mod-load = перегрузка
mod-strength = не хватает Силы
mod-ruling = мастер
mod-ruled-cover = укрытие (мастер)
mod-range = дистанция
mod-killing-range = убойная дистанция
mod-eye = один глаз
mod-one-hand = с одной руки
mod-running = бег
mod-actions = несколько действий
mod-stance = положение цели
mod-cover = укрытие
mod-prone = лёжа
mod-parry = Защита
mod-aim = прицеливание
mod-snap = навскидку
mod-lob = навесом
mod-rate = скорострельность
mod-suppression = под огнём
mod-heft = класс оружия
mod-overwatch = заготовленная стрельба
mod-quick = Стремительный
mod-damage = бонус
mod-patient = ранения пациента
mod-no-kit = без аптечки
mod-circumstances = обстоятельства

## Wounds and bennies

damage-roll = Урон получает { $name }, Стойкость { $toughness }{ $cover ->
        [0] { "" }
       *[other] { " " }с укрытием
    }{ $pierced ->
        [0] { "" }
       *[other] { " " }после ББ
    }
no-effect = без последствий
waiting-hit-lands = { $name } получает отложенное попадание: { $effect }.
effect-waits = сработает после решения по прошлому попаданию
effect = { $wounds ->
        [0] шок
        [one] { $wounds } ранение
        [few] { $wounds } ранения
       *[other] { $wounds } ранений
    }
ask-soak = { $name } может потратить фишку и поглотить { $wounds } { $wounds ->
        [one] ранение
        [few] ранения
       *[other] ранений
    }.
soaks = { $name } тратит фишку на поглощение
soak-roll = { $name }, поглощение
takes-wounds = { $name } получает { $wounds } { $wounds ->
        [one] ранение
        [few] ранения
       *[other] ранений
    }
ask-reroll = { $what } → { $verdict }. Потратить фишку на переброс?
may-reroll = { $name } может потратить фишку на переброс.
gm-may-reroll = Мастер может потратить фишку на переброс.
answer-in-inbox = Бросок ждёт вас во «Входящих»: потратьте фишку или оставьте его как есть.
rerolls = { $name } тратит фишку на переброс
rerolls-by-order = { $name } тратит фишку на переброс.
better-stands = Прежний бросок был лучше, в силе остаётся он: { $verdict }.
lets-it-stand = { $name } не перебрасывает
ask-shake-off = { $name } может потратить фишку и выйти из шока.
shakes-it-off = { $name } тратит фишку и выходит из шока
is-out = 💀 **{ $name }** { GENDER($name) ->
    [feminine] выбыла
    [masculine] выбыл
   *[neutral] выбывает
} из боя.
dies = 💀 **{ $name }** { GENDER($name) ->
    [feminine] погибла
    [masculine] погиб
   *[neutral] погибает
}.
dying-roll = { $name } при смерти, Выносливость
bleeding-roll = { $name } истекает кровью, Выносливость
injury-roll = Увечье
injury = { $hurt } ({ $lasts })
stabilises = { $name } оказывает первую помощь → { $target }
treats = { $name } лечит → { $target }

## The GM's changes

placed = { $name } появляется на { $square }
repositioned = Мастер переставляет: { $name }
revealed = Отряд видит: { $name }
concealed = Отряд видит, только если в поле зрения: { $name }
removed = { $name } покидает карту
terrain-changed = { $where } теперь: { $tile }
shot-ruled = Поправка мастера к атаке: { $name }
ruling-note = Следующая атака: { $parts }
no-ruling = Следующая атака — по обычным правилам.
to-hit = { $modifier } к попаданию
harmed = { $name } получает урон: { $damage }
harm-result = Стойкость { $toughness } → { $effect }
sheet-edited = Мастер правит лист: { $name }
value-changed = { $what }: { $before } → **{ $after }**
switched = { $what }: { $on ->
        [0] нет
       *[other] да
    }
renamed = { $before } — теперь { $after }
skill-added = Новый навык: { $name } ({ $attribute })
specialised = { $weapon }: теперь навык «{ $skill }»
