ruleset-ufo = UFO: Новый Враг
    .help = Бросайте 2к6 и прибавляйте параметр: 10+ — чистый успех, 7–9 — успех, но не даром, 6− — провал. На миссии у вас одно действие за раунд. Помощь, сжигание опыта и бросок по запросу мастера действия не тратят. Здоровье и Стресс убывают с 6, и низкие значения дают штрафы. Между миссиями за Глобальный Ход можно взять одну работу на Базе или отдохнуть.

## Menus and parameters

group-combat = Бой
group-wits = Смекалка
group-self = Персонаж
group-work = Работа и отдых
group-command = Командование
group-run = Ведение
group-edit = Правка
group-design = Конструктор
param-weapon = Оружие
param-targets = Цели
param-insight = По полученным ответам (+1)
param-detail = Что именно
param-operative = Оперативник
param-unit = Кто
param-enemy = Враг
param-squad = Отряд
param-cover = Укрытие
param-kit = Оружие или предмет
param-worth = Цена в Ресурсах
param-other = С кем
param-which = Ход
param-what = Что
param-grade = Тип урона
param-amount = Величина
param-count = Сколько
param-project = Проект
param-patient = Пациент
param-job = Должность
param-thing = Что
param-reason = За что

## Pieces of other messages

noted = { $text } ({ $notes })
rated = { $what } { $amount }
banded = { $band }: { $words }
lot = { $name }{ $count ->
        [1] { "" }
       *[other] { " " }×{ $count }
    }
vacant = никто

## Stats, tracks and conditions

stat-strength = Сила
stat-agility = Ловкость
stat-mind = Разум
stat-perception = Внимание
stat-empathy = Эмпатия
bond = Связь
value-health = Здоровье
value-stress = Стресс
value-gear = Снаряжение
value-max-health = Максимум Здоровья
value-max-stress = Максимум Стресса
value-armour = Броня
value-inspiration = Воодушевление
ward-armour = Броня
ward-inspiration = Воодушевление
wounded = Ранение
badly-wounded = Тяжёлое ранение
critical = Критическое ранение
dying = Критическое ранение, до гибели { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
stabilising = Критическое ранение, стабилизация через { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
stable = Без сознания, состояние стабильно
recovering = После критического ранения
dead = Гибель
out = Вне боя
anxious = Беспокойство
rattled = Нервы дрогнули
panic = Паника
insane = Безумие
broken-nerve = Дух сломлен
suppressed = Подавление огнём
pinned = Прижало к земле
condition-concealed = Маскировка
condition-vulnerable = Уязвимость
condition-stunned = Оглушение
condition-out-of-reach = Вне досягаемости
cover-level = Укрытие { $level }
edge-roll = { $bonus } к броску
edge-aim = +3 к Атаке
edge-dice = { $bonus }к6 к урону
fire-shifted = Тип урона { $steps }
headcount = { $size } ({ $count })
size-recon = Разведгруппа
size-small = Малый отряд
size-medium = Средний отряд
size-large = Большой отряд

## Weapons

damage-dice = { $dice }к6
grade-stray = Случайный
grade-direct = Прямой
grade-concentrated = Концентрированный
tag-automatic = автоматический
tag-suppression = подавление
tag-area = по площади
tag-melee = ближний бой
load-ready = готово к бою
load-empty = нужна перезарядка
load-loading = идёт перезарядка
load-jammed = заклинило
needs-repair = требует ремонта
worth = цена { $value }

## Rolls

band-strong = 10+
band-weak = 7–9
band-miss = 6−
band-botch = 3−
bonus-help = Помощь
bonus-hindrance = Помеха
bonus-forward = Преимущество
bonus-burn = Сожжённый опыт
bonus-insight = Полученные ответы
bonus-vulnerable = Уязвимая цель
rolls-stat = 2к6 + { $stat }
odds-bands = 10+: { $strong } · 7–9: { $weak } · 6−: { $miss }
odds-bands-botch = 10+: { $strong } · 7–9: { $weak } · 4–6: { $miss } · 3−: { $botch }
odds-stabilise = Сразу { $strong } · через раунд { $weak } · через 3 раунда { $miss } · неудача { $botch }
odds-stabilise-late = Сразу { $strong } · через раунд { $weak } · слишком поздно { $miss } · неудача { $botch }
odds-dig-in = С Воодушевлением { $strong } · обычный окоп { $weak } · ценой Стресса и Снаряжения { $miss }
odds-attack = Без ответного огня { $clean } · выведет из боя { $fells } · { $dice }к6 { $grade }
odds-fire = Выведет из боя { $fells } · { $dice }к6 { $grade }
plain-result =
    .strong = успех
    .weak = успех, но не даром
    .miss = провал

## Boards and sheets

status-mission = { $name } · раунд { $round }
board-team = Оперативная группа
board-enemies = Противник
board-hidden = Видит только мастер
board-out = Выбыли: { $names }
board-field = Поле боя
board-cover = Укрытия: { $places }
cover-place = { $name } (ур.{ "\u00A0" }{ $level })
board-supply = Оперативный запас: { $resources } { $resources ->
        [one] Ресурс
        [few] Ресурса
       *[other] Ресурсов
    }{ $rounds ->
        [0] { "" }
       *[other] , раундов пути: { $rounds }
    }
sheet-department = Отдел: { $department }
sheet-kit = Инвентарь
sheet-bonds = Связи
sheet-perks = Прокачка
sheet-bond = { $other } { $value }: { $story }
sheet-bond-later = ↳ { $story }
sheet-lesson = { $points } · { $reason }
sheet-xp = Опыт { $xp }/5
sheet-loot = Трофей: { $loot }
sheet-boost = { $ward } { $amount } на { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
squad-line = Командует: { $leader }
squad-training = Выучка { $training }, отметок { $marks }/6

## House rules and standing orders

overkill = Урон ниже 0 Здоровья
overkill-stops = Одна атака останавливается на 0
overkill-kills = Атака ниже 0 убивает
armour-stacking = Броня и укрытие больше 3
armour-stacking-as-written = Берётся большее (2 и 2 дают 2)
armour-stacking-at-least-three = Берётся большее, но не меньше 3
bandage-from = Когда можно перебинтоваться
bandage-from-four = При Здоровье 4 или 5
bandage-from-five = Только при Здоровье 5
death-clock = Отсчёт до гибели во время стабилизации
death-clock-stands = Останавливается
death-clock-runs = Продолжается
mission-order = На миссии
mission-order-careful = Спасать раненых, укрываться, приходить в себя
mission-order-fight = Спасать раненых, атаковать слабейшего врага
mission-order-hold = Ничего не делать
base-order = На Базе
base-order-rest = Отдыхать
base-order-work = Помогать в проектах, пока Стресс выше 4
bed-order = При лёгком ранении
bed-order-bed = Лечь в лазарет
bed-order-duty = Остаться в строю
spending-order = Для Командира: заявки на траты
spending-order-wait = Отложить до моего возвращения
spending-order-approve = Утверждать, если хватает Ресурсов

## Limits

limit-operatives = Оперативники
limit-enemies = Враги на миссии
limit-cover = Укрытия
limit-kit = Предметы у одного оперативника
limit-effects = Эффекты одного исхода
limit-moves = Особые ходы одного оперативника
limit-called = Броски, которых ждут от одного оперативника
limit-content = Объём своих материалов кампании в килобайтах

## Kinds of content

kind-missions = Миссии
kind-enemies = Враги
kind-classes = Классы
kind-moves = Особые ходы
kind-weapons = Оружие
kind-items = Предметы
kind-projects = Проекты
kind-staff = Персонал
kind-goods = Товары
kind-tasks = Задания Совета
kind-squads = Отряды
