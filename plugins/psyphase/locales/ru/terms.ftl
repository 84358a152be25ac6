## Figures

decimal = { $units }{ $tenths ->
        [0] { "" }
       *[other] ,{ $tenths }
    }
inches = { $value }″
position = ({ $x }; { $y })
rated = { $stat } { $value }
changed = { $value } { $name }
lettered = { $name } { $letter }
unseen = { $name } ?{ $number }
gear-at = { $weapon } { $at }
names-and-more = { $names } и ещё { $count }
dice-count = { $count ->
        [0] Без кубов
        [one] { $count } куб
        [few] { $count } куба
       *[many] { $count } кубов
    }

## Sides and phases

side-xcom = X-COM
side-aliens = Чужие
phase-movement = движение
phase-psychic = психофаза
phase-shooting = стрельба
phase-assault = рукопашная
phase-title = Раунд { $round } · { $side } · { $phase }
between-missions = Между заданиями
next-start = Отряд на базе до следующего задания. За глобальный ход заживает 1 рана.
next-aliens = ⏳ Сейчас ход Чужих.
next-deny = Заявить кубы можно с последней карточки или через **{ all-moves }**

## Profiles

stat-ws = WS
stat-bs = BS
stat-s = S
stat-t = T
stat-w = W
stat-i = I
stat-a = A
stat-ld = Ld
stat-save = броня
stat-invulnerable = пси-щит
stat-armour = броня техники
stat-size = габариты
stat-level = пси-уровень
stat-warp = доп. кубы
stat-denial = бонус к блокировке
trait-adamantium-will = Шлем пси-защиты
trait-fearless = Бесстрашие
trait-flyer = Полёт
trait-monster = Монстр
trait-fleshbane = Fleshbane
trait-armourbane = Armourbane
trait-smash = Smash
weapon-kind-pistol = пистолет
weapon-kind-assault = штурмовое
weapon-kind-rapid-fire = скорострельное
weapon-kind-heavy = тяжёлое
weapon-kind-melee = рукопашное
ap = AP { $ap }
shots = { $count } { $count ->
        [one] выстрел
        [few] выстрела
       *[many] выстрелов
    }
blast = взрыв { $radius }
template = шаблон
power-kind-blessing = благословение
power-kind-malediction = проклятие
power-kind-witchfire = пси-атака
power-kind-mind-control = контроль разума
power-terms = цена { $cost }, { $range }
effect-heals = лечит { $count } { $count ->
        [one] рану
        [few] раны
       *[many] ран
    }
effect-throws = отбрасывает на { $length }
effect-control = меняет сторону на раунд
effect-story = эффект описывает мастер
psyker-with = Псионик { $level }-го уровня: { $powers }

## The board and sheets

track-wounds = Раны
track-hull = Корпус
track-warp = Кубы
track-morale = Мораль
condition-grounded = залегание
condition-falling-back = отступление
condition-controlled = контроль разума
condition-shaken = потрясение
condition-stunned = оглушение
condition-immobilised = обездвиживание
state-hidden = в засаде
state-at-base = на базе
state-dead = смерть
state-critical = критическое ранение
state-engaged = в рукопашной
state-reloading = перезарядка: { $weapon }
state-locked = под запретом: { $power }
map-legend = *Кольца — 12″ и 24″ псиоников, коричневое — сложный ландшафт.*
sheet-item = **{ $name }**: { $text }
in-hand = в руках
sheet-position = Позиция: { $at }
sheet-distances = Расстояния: { $gaps }
sheet-gap = { $name } в { $distance }

## House rules

warp-die = Д6 для пула кубов
warp-die-own = Каждый псионик бросает свой
warp-die-shared = Один д6 на всех
alien-denial = Блокировка у Чужих
alien-denial-bot = Заявляют кубы сами
alien-denial-gm = Решает мастер

## Standing orders

denial-dice = Блокировка: сколько кубов
denial-dice-three = До 3 кубов
denial-dice-all-if-target = Все, если цель — я
denial-dice-all = Все
denial-dice-never = Не блокировать
denial-time = Блокировка: когда действует приказ
denial-time-deadline = Спросить меня и ждать до срока
denial-time-at-once = Сразу, не спрашивая
overwatch-order = Когда на меня нападают
overwatch-order-fire = Открывать заградительный огонь
overwatch-order-hold = Не стрелять
