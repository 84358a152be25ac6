## Why not

no-mission = Сейчас нет миссии.
not-at-base = Это можно только на Базе, между миссиями.
not-deployed = { $name } не участвует в этой миссии.
is-unconscious = { $name } без сознания.
out-of-control = { $name } не подчиняется игроку: персонажем управляет мастер.
has-acted = { $name }: в этом раунде действий не осталось.
has-helped = { $name }: помочь или помешать можно раз за раунд.
is-pinned = { $name }: состояние «Прижат к земле» не даёт сменить позицию.
no-targets = Целей нет.
target-down = { $name } уже вне боя.
no-weapon = У вас нет оружия.
no-such-weapon = Нужно оружие с тэгом «{ $tag }».
weapon-broken = { $weapon }: требует ремонта на Базе.
weapon-not-ready = { $weapon } не стреляет: { $load }.
no-gear = Снаряжение кончилось, стрелять нечем. Пополните боезапас.
needs-gear = Нужно Снаряжения: { $gear }.
nothing-to-reload = Перезаряжать нечего.
jam-next-round = Оружие только что заклинило. Новая попытка — в следующем раунде.
no-supply = В оперативном запасе нет Ресурсов.
no-cover = Мастер не предложил укрытий.
no-shovel = Нужна сапёрная лопата.
no-soil = Под ногами нет грунта.
no-medkit = Нужна аптечка.
nobody-dying = Стабилизировать некого.
being-stabilised = { $name }: стабилизация уже идёт.
too-far = { $name } вне досягаемости.
not-hurt = { $name }: Здоровье и так полное.
too-hurt-to-bandage = Перевязка помогает только при Здоровье от { $least }.
not-stressed = { $name }: Стресс и так в норме.
too-shaken = При Стрессе ниже 2 перевести дух не выйдет.
has-burned = Сжечь опыт можно раз за миссию.
no-xp = Нет опыта, который можно сжечь.
no-special = У вас нет особых ходов.
no-squad-here = На этой миссии нет вооружённого отряда.
not-your-squad = { $name } сейчас вам не подчиняется.

## Fire

move-attack = Атака
    .help = Сила. 10+ наносите урон, 7–9 перестрелка, 6− урон получаете только вы
    .words = атакую, атаковать, стреляю, стрелять, бью
move-area-attack = Атака по площади
    .help = Одна Атака оружием по площади сразу по всем выбранным целям
    .words = накрываю
move-suppress = Огонь на подавление
    .help = Сила. Подавить цель: 1 Снаряжение, урон на градацию ниже, затем перезарядка
    .words = подавляю, подавить, подавление
move-squad-attack = Атака отрядом
    .help = Приказать своему отряду атаковать; у него своё действие
attacks = { $name } атакует: { $target } · { $weapon }
attacks-area = { $name } бьёт по площади · { $weapon }
suppresses = { $name } ведёт огонь на подавление: { $target }
an-ally = Союзник
attack-result =
    .strong = чистое попадание
    .weak = перестрелка
    .miss = противник быстрее
unanswered-result =
    .strong = чистое попадание
    .weak = попадание
    .miss = промах
fire-at = { $target } · { $grade } урон
shift-up = { $why } ↑
shift-down = { $why } ↓
shift-concealed = маскировка
shift-suppressed = стрелок подавлен
shift-suppressive = на подавление
shift-outnumbered = численный перевес
shift-gm = мастер
shift-vulnerable = уязвимость
takes-health = Здоровье −{ $amount }
takes-stress = Стресс −{ $amount }
takes-nothing = без урона
armour-stops = Броня гасит { $amount }
inspiration-stops = Воодушевление гасит { $amount }

move-reload = Перезарядка
    .help = Ловкость. 10+ сразу, 7–9 к следующему раунду, 6− заклинит или сломается
    .words = перезаряжаю, перезаряжаюсь, перезарядить
reloads = { $name } перезаряжает оружие · { $weapon }
reload-result =
    .strong = готово
    .weak = будет готово к следующему раунду
    .miss = заклинило
    .breaks = оружие ломается

move-resupply = Пополнить боезапас
    .help = Обменять 1 Ресурс из оперативного запаса на 6 Снаряжения
    .words = пополняю, перезарядка из резервов
resupplies = { $name } пополняет боезапас
heads-for-supply = { $name } пробирается к запасу
supply-left = { $rounds ->
        [0] Запас уже под рукой.
       *[other] Осталось раундов пути: { $rounds }.
    }
supply-now = В запасе осталось Ресурсов: { $resources }.

## Position

move-take-cover = Сменить позицию
    .help = Занять укрытие, которое предложил мастер, или покинуть его
    .words = укрытие, укрываюсь, прячусь
the-open = Выйти из укрытия
takes-cover = { $name } занимает укрытие: { $cover }
leaves-cover = { $name } покидает укрытие
move-dig-in = Окопаться
    .help = Ловкость. С лопатой и на грунте создать укрытие 1 уровня
    .words = окапываюсь
digs-in = { $name } окапывается
dig-in-result =
    .strong = окоп на загляденье
    .weak = сойдёт
    .miss = окоп готов, но какой ценой

## Each other

move-assist = Помочь
    .help = Связь. Раз за раунд, без траты действия: +1 к броску союзника и конец его паники
    .words = помогаю, помощь
assist-title = { $name } помогает: { $target }
assist-result =
    .strong = +1 к следующему броску
    .weak = +1, но ценой риска для себя
    .miss = помочь не удаётся
move-hinder = Помешать
    .help = Связь. Раз за раунд, без траты действия: −2 к броску другого оперативника
    .words = мешаю, помеха
hinder-title = { $name } мешает: { $target }
hinder-result =
    .strong = −2 к следующему броску
    .weak = −2, но ценой риска для себя
    .miss = помешать не удаётся

move-bandage = Перебинтоваться
    .help = Разум. Вернуть 1 Здоровье при лёгком ранении
    .words = перевязка, бинтуюсь, перевязываюсь
bandage-title = { $name } перевязывает рану
bandage-result =
    .strong = боль отступает
    .weak = лучше, но есть проблемы
    .miss = время потрачено зря
    .botch = стало только хуже
move-catch-breath = Перевести дух
    .help = Эмпатия. При Стрессе от 2: 10+ вернуть 2, 7–9 вернуть 1
    .words = перевожу дух, отдышаться
catch-breath-title = { $name } переводит дух
catch-breath-result =
    .strong = страх отступает
    .weak = легче, но есть проблемы
    .miss = время потрачено зря
    .botch = страх только растёт
move-stabilise = Стабилизация
    .help = Разум. Потратить аптечку, чтобы спасти критически раненого
    .words = стабилизирую, стабилизировать
stabilises = { $name } тратит аптечку: { $target }
stabilise-result =
    .strong = состояние стабильно
    .weak = стабилизация к следующему раунду
    .miss = стабилизация через 3 раунда
    .botch = стабилизировать не удаётся

## Wits

makes-move = { $name } · { $move }
move-on = { $move } → { $target }
move-act-under-fire = Действовать под огнём
    .help = Ловкость. Сделать то, что требует решимости, осторожности или точности
    .words = действую под огнём, под огнём
act-under-fire-result =
    .strong = получается
    .weak = худший исход, тяжёлая цена или отвратный выбор
    .miss = не получается
move-read-situation = Оценить ситуацию
    .help = Внимание. Задать мастеру 3 вопроса или 1 и получить +1, действуя по ответам
    .words = оцениваю ситуацию, осматриваюсь
read-situation-result =
    .strong = задайте 3 вопроса
    .weak = задайте 1 вопрос
    .miss = ничего не понять
read-situation-question =
    .q1 = Как мне лучше отступить, войти или обойти?
    .q2 = Кого из врагов мне проще всего достать?
    .q3 = Кто из врагов опаснее всех?
    .q4 = Чего мне остерегаться?
    .q5 = Как на самом деле обстоят дела у врага?
    .q6 = Кто здесь главный?
move-gather-information = Собрать информацию
    .help = Разум. Узнать новое: 10+ подробно, 7–9 общие впечатления
    .words = собираю информацию, изучаю
gather-information-result =
    .strong = мастер расскажет подробно
    .weak = мастер опишет впечатления
    .miss = ничего не выходит
move-read-person = Оценить человека
    .help = Эмпатия. Получить 3 шанса или 1 и тратить их на вопросы в разговоре
    .words = оцениваю человека
read-person-result =
    .strong = 3 шанса на вопросы
    .weak = 1 шанс на вопрос
    .miss = собеседник непроницаем
read-person-question =
    .q1 = Это правда?
    .q2 = Каковы настоящие чувства собеседника?
    .q3 = Что собеседник собирается делать?
    .q4 = Чего от меня хотят?
    .q5 = Как мне добиться от собеседника своего?
move-manipulate = Манипулировать
    .help = Разум. Назвать цену: 10+ хватит обещания, 7–9 нужен залог
    .words = манипулирую, убеждаю
    .price = Что вы предлагаете
price-named = Цена: { $price }
manipulate-result =
    .strong = хватит обещания
    .weak = нужен серьёзный залог
    .miss = сделки не будет
move-explain = Объясниться
    .help = Эмпатия. Договориться с тем, кто не знает вашего языка
    .words = объясняюсь
explain-result =
    .strong = языкового барьера как не бывало
    .weak = вас понимают не до конца
    .miss = вас не понимают
move-scavenge = Поиск полезного
    .help = Ловкость. Поискать что-нибудь полезное; находку назовёт мастер
    .words = ищу, обыскиваю, поиск
scavenge-result =
    .strong = находится кое-что полезное
    .weak = немного полезного, но не даром
    .miss = не стоило усилий

move-ask-question = Задать вопрос
    .help = Потратить один из вопросов, которые дал бросок
    .words = спрашиваю, вопрос
    .question = Вопрос
asks = { $name } спрашивает мастера
questions-left = { $name } может задать ещё { $left } { $left ->
        [one] вопрос
        [few] вопроса
       *[other] вопросов
    }.
move-name-find = Назвать находку
    .help = Положить в инвентарь свой предмет
    .name = Что найдено
move-find-kit = Оружие или предмет
    .help = Выдать как находку оружие или предмет из шаблонов
finds = { $name } находит: { $thing }
move-make-roll = Бросить
    .help = Сделать бросок по просьбе мастера. Действие не тратится
    .words = бросаю, кидаю

## The rest

move-special = Особый ход
    .help = Классовый ход или другой, который дал вам мастер
    .words = классовый ход
move-burn-xp = Сжечь опыт
    .help = Раз за миссию, без траты действия: обменять 1 опыт на преимущество
    .words = сжигаю опыт, сжигаю
    .boon = На что
burns-xp = { $name } сжигает опыт
burned-for = { $boon }. Остаётся опыта: { $xp }.
boon-cover = Укрытие 2 уровня
boon-gear = 3 Снаряжения
boon-armour = 1 Броня на 3 раунда
boon-inspiration = 1 Воодушевление на 3 раунда
boon-aim = +3 к ближайшей Атаке
boon-focus = +1 к другому броску
boon-damage = +2к6 к урону ближайшей атаки
move-pass = Пропустить
    .help = Больше ничего не делать в этом раунде
    .words = пас, пропускаю, жду
passes = { $name } выжидает
round-over = Раунд { $round } завершён

## Start and debrief

mission-begins = Миссия: { $name }
squads-going = В поддержке: { $names }
mission-number = Вылет { $number }
debrief = Разбор миссии «{ $name }»: { $outcome }
outcome-success = Успех
outcome-failure = Провал
debrief-dead = ☠️ Потери: { $names }
debrief-xp = ⭐ +1 к опыту: { $names }
debrief-loot = 📦 Трофеи: { $loot }
awaits-fate = { $name }: судьбу персонажа решит мастер.
fate-title = Судьба: { $name }
pulls-through = { $name } выживает.
comes-round = { $name } приходит в себя и нуждается в уходе.
invalided = { $name } навсегда покидает службу.
