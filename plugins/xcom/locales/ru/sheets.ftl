## The board

aliens = Пришельцы
no-squad = В отряде никого не осталось. Нажмите **Вступить**, чтобы создать нового оперативника.
squad-at-base = Отряд на базе до следующей миссии. Развития и арсенал — под кнопкой **Все ходы…**
gm-at-base = Когда отряд будет готов, нажмите **Начать миссию**.
gm-is-awaited = ⏳ Ход пришельцев.
gm-plays-aliens = Сходите за каждого пришельца или нажмите **Завершить блок**: остальные пропустят ход.
gm-has-no-aliens = На карте нет пришельцев. Нажмите **Добавить пришельца** или **Завершить миссию**.
no-aliens-in-sight = *Пришельцев не видно.*
last-seen-list = Видели в последний раз: { $places }
fallen = 🕯️ Павшие: { $names }
gm-bennies = Фишки мастера: { $count }
track-rounds = Патроны
shaken = в шоке
toughness = Стойкость { $toughness }
unseen = вне видимости
watching = держит на прицеле { $square }
prepared = действие заготовлено
watch-suspended = не стреляет по { $square }, пока не выйдет из шока
prepared-suspended = заготовленное действие ждёт выхода из шока
aiming = целится
turn-done = ход завершён
action-used = действие потрачено
movement-left = движение { $left }
advances-due = можно взять { $count } { $count ->
        [one] развитие
        [few] развития
       *[other] развитий
    }

## Sheets

career = { $role } · ранг «{ $rank }» · опыт { $xp }
rank = { $rank ->
       *[0] Новичок
        [1] Закалённый боец
        [2] Ветеран
        [3] Герой
        [4] Легенда
    }
defence = Шаг { $pace } · Защита { $parry } · Стойкость { $toughness } (броня { $armour })
bestiary-pace = Шаг { $pace }
known-defence = Защита { $parry } · броня { $armour }
trait-die = { $trait } d{ $die }
sheet-list = **{ $what }:** { $items }
skills = Навыки
edges = Грани
injuries = Увечья
weapons = Оружие
kit = Снаряжение
weapon-line = { $weapon }{ $ammunition ->
        [0] { "" }
        [1] { " " }×{ $loaded }
       *[other] { " " }{ $loaded }/{ $full }, перезарядок { $spares }
    } · { $facts }
melee-note = Сила+{ $damage }{ $piercing ->
        [0] { "" }
       *[other] , ББ { $piercing }
    }
piercing-note = ББ { $piercing }
radius-note = радиус { $radius }
rate-note = скорострельность { $rate }
burst-note = КО
strength-note = Сила d{ $die }
load-line = Нагрузка { $load } из { $limit } фунтов{ $steps ->
        [0] { "" }
       *[other] : −{ $steps } к Ловкости, Силе и их навыкам
    }

## Terms

attribute-agility = Ловкость
attribute-smarts = Смекалка
attribute-spirit = Характер
attribute-strength = Сила
attribute-vigor = Выносливость
edge-quick = Стремительный
    .help = +2 в соревнованиях за очерёдность стрельбы
edge-rapid-reaction = Быстрая Реакция
    .help = Перехват хода при равенстве бросков
edge-luck = Везение
    .help = На фишку больше в каждой миссии
edge-great-luck = Везение+
    .help = На две фишки больше в каждой миссии, считая Везение
edge-bad-luck = Невезение
stance-standing = стоит
stance-crouched = в приседе
stance-prone = лежит
health-able = в строю
health-down = при смерти
health-bleeding = истекает кровью
health-dead = в числе павших
hurt-minor = лёгкое увечье
hurt-arm = рука не действует
hurt-agility = Ловкость на ступень ниже
hurt-vigor = Выносливость на ступень ниже
hurt-strength = Сила на ступень ниже
hurt-leg = хромота
hurt-scar = шрам
hurt-eye = один глаз
hurt-smarts = Смекалка на ступень ниже
lasts-day = на сутки или пока не заживут ранения
lasts-until-healed = пока не заживут ранения
lasts-for-ever = навсегда
mode-single = Одиночный
mode-double = Двойной выстрел
mode-burst = Короткая очередь
mode-auto = Автоогонь
heft-assault = штурмовое
heft-medium = среднее
heft-heavy = тяжёлое
tile-ground = открытая местность
tile-difficult = трудная местность
tile-waist = укрытие по пояс
tile-shoulder = укрытие по плечи
tile-tall = полноростовое укрытие
tile-wall = стена
tile-door = закрытая дверь
tile-open-door = открытая дверь
