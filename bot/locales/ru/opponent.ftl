## Settings

aliens-player = Кто играет за пришельцев
aliens-player-review = Бот, после проверки мастером
aliens-player-bot = Бот, сразу
aliens-player-gm = Мастер
absent-order = Если я пропускаю ход
absent-order-careful = Осторожно: стрелять из укрытия, не отставать от отряда
absent-order-hold = Держать позицию: стоять на месте и стрелять
absent-order-advance = Наступать: идти к врагу и к цели
absent-spending = Пока меня нет, бот может
absent-spending-nothing = Не тратить ничего ценного
absent-spending-supplies = Тратить гранаты и прочие запасы
absent-spending-anything = Тратить запасы и применять опасные силы
impossible-step = Если шаг моего хода стал невозможен
impossible-step-next-best = Заменить лучшим из похожих
impossible-step-drop = Пропустить его

## Temperaments

kind-temperaments = Характеры
temperament-skirmisher = Застрельщик
temperament-brute = Громила
temperament-sniper = Снайпер
temperament-guard = Страж
temperament-controller = Кукловод
temperament-coward = Трус

## Cards

aliens-turn = Ход пришельцев
turn-hurts = { $title }: { $count ->
        [1] удар принимает
       *[other] удар принимают
    } { $names }
nothing-seen = Отряд не замечает никакого движения.
goes-on = { $title }: продолжение
calls-friends = { $name } поднимает тревогу.
unit-breaks = { $name } не выдерживает и бежит.
bot-takes-over = За пришельцев играет бот.
undone-up-to = Остаток этого хода, до #{ $number } включительно, тоже отменён.
bot-is-held = Теперь пришельцы ждут мастера или конца срока.
bot-rests = Никто в отряде не действует, поэтому пришельцы ждут чьего-нибудь хода или конца срока.
bot-turn-failed = Ход пришельцев задерживается
bot-turn-fault = В боте произошёл сбой, и ничего не сыграно. Владелец бота найдёт ошибку в логе по коду { $reference }.
bot-will-retry = Бот попробует ещё раз: { $due }.
bot-gives-up = Бот попробует снова после любого следующего хода. Мастер также может сходить за пришельцев вручную.

## The plan

group-opponent = Противник
plan-title = План · { $moment }
plan-ready = План пришельцев готов
plan-question = План пришельцев ждёт вашей проверки.
plan-open = Посмотреть план
plan-deadline = Если ничего не менять, план будет сыгран в конце срока: { $due }.
plan-change = Изменить чей-то ход…
plan-now = В плане: { $reason }
plan-nothing = Ничего не делает
plan-by-hand = Сходить вручную
plan-changed = План изменён
plan-has-changed = План изменился с тех пор, как вы его открыли. Посмотрите его ещё раз.
plan-change-how = Откройте план на ширме мастера и выберите там бойца.
opponent-not-due = Сейчас пришельцам нечем ходить.
mood-patrol = патрулирует
mood-search = ищет
mood-fight = сражается
mood-guard = охраняет
mood-hold = держит позицию
mood-withdraw = отступает
mind-calm = ничего не подозревает
mind-alerted = настороже
mind-broken = бежит

move-bot-plays = Пусть сыграет бот
    .help = Бот доигрывает ход пришельцев
    .edition = Версия плана
move-accept-plan = Сыграть этот план
    .help = Пришельцы делают то, что показано в плане
    .edition = Версия плана
move-plan-again = Составить заново
    .help = Бот заново планирует ход пришельцев и показывает план вам
move-change-plan = Изменить план
    .help = Дать одному бойцу другой ход. Пользуйтесь для этого меню плана
    .cue = Боец
    .choice = Его ход

## Standing intents

move-set-intent = Поставить задачу
    .help = Велеть бойцу или группе стоять, охранять, охотиться или отступать до отмены
    .units = Кому
    .intent = Задача
    .subject = Что охранять или на кого охотиться
standing-intent-free = Действовать свободно
standing-intent-hold = Держать позицию
standing-intent-guard = Охранять
standing-intent-hunt = Охотиться
standing-intent-withdraw = Отступать
intent-everyone = Всем
intent-kind = { $kind }: всем ({ $count })
intent-own-place = Своё место
intent-squad = Весь отряд
intent-nobody = Сейчас на задании нет пришельцев.
intent-set = Задача поставлена
