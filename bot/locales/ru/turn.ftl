## The screen

my-turn = Мой ход
turn-you = ВЫ
turn-suggested = Ваш ход
turn-instead = Или сыграть иначе
turn-play-best = Сыграть { $number } (совет)
turn-play = Сыграть { $number }
turn-best-with-story = ✍ Сыграть 1 с описанием…
turn-with-story = ✍ Сыграть с описанием…
turn-planned = 📝 Ещё впереди, каждый шаг в своей фазе: { $steps }
turn-nothing-awaited = От вас сейчас ничего не ждут. Когда придёт ваш черёд, бот позовёт.
turn-followers = 👥 { $names }: вместе с вашим ходом сыграет бот. Чтобы сходить самостоятельно, сначала откройте **Все ходы…**
turn-standing = 🛡 { $answers }
turn-orders = Готовые ответы
turn-orders-intro = Эти ответы даются за вас сразу, чтобы никто не ждал. Всегда можно выбрать, чтобы вас спрашивали.
danger-low = 🟢 почти безопасно
danger-some = 🟡 есть риск
danger-high = 🔴 очень опасно

## Building a turn

turn-build = Собрать свой…
turn-building = Ход по шагам
turn-pick-first = Выберите первый шаг. Пока вы не подтвердите, ничего не произойдёт.
turn-pick-next = Или выберите другой следующий шаг.
turn-danger-key = Цвет номера на карте — опасность места: 🟢 малая, 🟡 средняя, 🔴 большая.
turn-steps = Шаги
turn-other-steps = Другие шаги
turn-type-hint = иду на F7 и стреляю во второго
turn-play-this = Сыграть этот ход
turn-play-ticked = Сыграть только шаги с ✓
turn-do-nothing = Пропустить ход

## Cards

turn-of = Ходит { $name }
turn-stays = { $name } пока остаётся на месте
turn-passes = { $name } выжидает
turn-stored = План сохранён: { $name }
turn-cancelled = План отменён: { $name }
turns-play-out = Отряд действует по плану
turn-join-again = 🪖 Ждать не обязательно: для вас готов другой оперативник.
turn-contact = ❗ Новый противник! { $name } останавливается, чтобы решить, как закончить ход.
step-replaced = ↪ { $name }: шаг «{ $move }» пришлось изменить.
step-dropped = ✖ { $name }: шаг «{ $move }» уже невозможен.

## Refusals

turn-how = Откройте `/turn` и выберите ход.
no-turn-now = Сейчас у вас нет хода.
turn-target-gone = Ваша цель выбыла из боя или скрылась, поэтому ход не сыгран.
turn-has-changed = Обстановка изменилась, поэтому ход не сыгран.
turn-none-stored = У вас нет плана, который можно отменить.
turn-step-incomplete = В одном из шагов ({ $move }) не сказано, куда или в кого.
turn-not-a-step = «{ $move }» не может быть шагом хода. Сделайте это отдельно.
turn-one-operative = Все шаги хода должен делать один оперативник.
turn-too-long = Шагов в ходе может быть не больше { $limit }.

## Moves

group-turn = Весь ход сразу
move-play-turn = Сыграть весь ход
    .help = Откройте /turn или напишите шаги: иду на F7 и стреляю во второго
    .plan = Ход
move-cancel-turn = Отменить мой план
    .help = Забыть шаги, отложенные до следующих фаз
