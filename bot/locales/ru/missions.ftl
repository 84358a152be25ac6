## The squad and its missions

operatives = Оперативники
mission-under-way = Это можно только после миссии.
plan-played = Уже сыграна
difficulty = Сложность
difficulty-normal = Обычная
difficulty-easy = Низкая: врагов меньше, и они ошибаются
difficulty-hard = Высокая: врагов больше, и они играют в полную силу

## Objectives on the board

goal-main = 🎯 **{ $name }**
goal-optional = ⭐ Дополнительно: **{ $name }**
goal-done = ✅ { $name }
goal-missed = ❌ { $name }
goal-secret = 🔒 тайная
goal-destroy = Уничтожить: { $what }
goal-destroy-all = Разбить всех врагов
goal-destroy-target = Уничтожить цель
goal-reach = Добраться: { $what }
goal-hold = Удержать: { $what }
goal-recover = Добыть: { $what }
goal-rescue = Спасти: { $what }
goal-escort = Сопроводить: { $what }
goal-escort-target = Довести подопечных до укрытия
goal-capture-target = Взять цель живьём
goal-survive = Продержаться
goal-extract = Эвакуироваться: { $what }
goal-site = { $name } ({ $at })
goal-carrier = несёт { $name }
goal-leader = ведёт { $name }
goal-alone = ⚠️ без охраны: успейте до конца раунда { $round }
goal-extract-later = когда остальное выполнено
goal-progress = { $bar } { $done }/{ $needed }
goal-rounds = раунды { $bar } { $done }/{ $needed }
goal-by-round = до конца раунда { $round }
goal-escape = не подпускать: { $site }
goal-protect = сберечь: { $names }
goal-max-losses = { $count ->
        [0] без погибших
       *[other] погибших не больше { $count }
    }
steps-ahead = { $steps ->
        [0] у места высадки
        [one] { $steps } шаг от высадки
        [few] { $steps } шага от высадки
       *[other] { $steps } шагов от высадки
    }
mission-rounds-left = ⏳ Осталось раундов: { $count }
last-round = ⏳ **Это последний раунд.** Если не успеть до его конца, миссия провалена.

## What happens to them

mission-news = Миссия: { $name }
objective-added = **Новая задача.** { $objective }
objective-done = ✅ **Выполнено:** { $name }
objective-failed = ❌ **Провалено:** { $name }. { $reason }
failed-protected = Подопечных уберечь не удалось.
failed-losses = Отряд понёс слишком большие потери.
failed-escaped = Цель ушла.
failed-target-dead = Цель уже не взять живьём.
failed-late = Время вышло.
failed-abandoned = Помощь не пришла вовремя.
failed-by-gm = Таково решение мастера.
carried-dropped = ⚠️ На земле: **{ $what }**. Груз может поднять другой оперативник.
led-alone = ⚠️ **{ $what }** остаётся без охраны. Кто-то должен прийти на смену до конца следующего раунда.
reinforcements = ⚠️ Подкрепление: { $names }
reinforcements-unseen = Скрытое подкрепление: { $names }
enemy-flees = 🏃 Остатки врага бегут с поля боя.
enemy-located = 📡 Штаб засёк оставшихся врагов.

## Working on them

move-objective = Задача
    .help = Потратить действие на задачу: поднять, вывести, уничтожить или захватить
    .task = Что сделать
task-destroy = 🎯 Уничтожить: { $what }
task-take = 🎯 Поднять: { $what }
task-lead = 🎯 Вывести: { $what }
task-take-over = Взять на себя: { $what }
task-capture = 🎯 Захватить: { $what }
task-captured = **{ $name }** в плену.
task-progress = Сделано: { $done } из { $needed }.
task-destination = **{ $what }** — теперь нужно доставить сюда: { $to }.
task-too-far = Сначала подойдите ближе: { $name } ({ $at }).
too-strong-to-capture = { $name }: живьём пока не взять. Сначала ослабьте цель.
task-none = Сейчас ни одна задача не требует действия.
not-in-the-fight = Это может только оперативник, который участвует в бою.

## Withdrawing

move-withdraw = Свернуть миссию
    .help = Предложить отряду свернуть миссию или отозвать своё предложение
withdrawal-warning = Если большинство за отступление, в конце раунда миссия будет свёрнута.
withdrawal-take-back = Вы отзовёте своё предложение отступить.
withdrawal-call = { $name } предлагает отступить
withdrawal-uncall = { $name } отзывает предложение отступить
withdrawal-called = 🏳️ За отступление: { $names }
withdrawal-votes = { $missing ->
        [0] 🏳️ Отряд отступит в конце этого раунда.
       *[other] 🏳️ Чтобы поддержать, выберите «{ move-withdraw }». Не хватает голосов: { $missing }.
    }

## The end

outcome-success = Успех
outcome-failure = Провал
outcome-withdrawal = Отступление
ending-squad-down = Никто из оперативников не может сражаться
ending-objective-failed = Главная задача провалена
ending-objectives-done = Дело сделано
ending-enemies-down = Сражаться больше не с кем
ending-withdrew = Отряд отступил
ending-out-of-time = Время вышло
ended-by-gm = По решению мастера
still-hidden = ещё скрыто: { $count }
mission-decided = { $reason }. Завершить миссию?
debrief = Разбор миссии «{ $name }»: { $outcome }
debrief-success = 🏆 { $summary }
debrief-failure = 💀 { $summary }
debrief-withdrawal = 🏳️ { $summary }
debrief-rounds = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
debriefed = Миссия «{ $name }» завершена: { $outcome }. До следующего хода это можно пересмотреть.
debrief-taken-back = Прежний разбор и его награды отменены мастером.
playing-on = Миссия продолжается
param-outcome = Итог
param-special = Особое достижение
move-end-mission = Завершить миссию
    .help = Выбрать итог и провести разбор
move-close-mission = Перейти к разбору
    .help = Завершить миссию, исход которой ясен
move-play-on = Играть дальше
    .help = Продолжить миссию
move-resume-mission = Вернуться в миссию
    .help = Отменить разбор и вернуться к миссии с того же места
move-change-outcome = Изменить итог
    .help = Провести разбор заново, с другим итогом
move-set-objective = Решить судьбу задачи
    .help = Объявить задачу выполненной или проваленной либо открыть её снова
    .objective = Задача
    .state = Решение
move-set-rounds-left = Изменить срок миссии
    .help = Задать, сколько раундов осталось у отряда, считая этот
    .count = Раундов
goal-state-open = Открыта
goal-state-done = Выполнена
goal-state-failed = Провалена
objective-set = Решение мастера по задаче «{ $name }»: { $state }
objective-unchanged = У задачи «{ $name }» уже такое состояние: { $state }.
no-objectives = У этой миссии нет задач.

## Mistakes in a mission's file

plan-not-steps = Нужно число шагов от места высадки, от 0 до 9.
plan-no-terrain = В этих правилах нет местности, которую мог бы изменить триггер.
plan-no-door = В этом месте нет двери.
plan-key-unused = Для «{ $kind }» этот ключ не подходит или не сочетается с остальными.
plan-needs-main = Нужна хотя бы одна главная задача, которую не добавляет триггер.
plan-secret-main = Тайная задача может быть только дополнительной. Неожиданную главную задачу добавляйте триггером.
plan-past-the-end = Миссия кончается после раунда { $rounds }. Увеличьте её «rounds» или уменьшите это число.
plan-target-may-be-absent = Хотя бы один участник этой группы должен быть без «min_squad» и «min_difficulty».
plan-needs-allies = В этой группе должны быть только союзники. Чтобы сопровождать того, кого нет на поле, впишите имя в «carry».
plan-needs-enemies = В этой группе должны быть только враги.
plan-terrain-choices = Допустимо одно из: { $choices }.
plan-trigger-does-nothing = Триггеру нужен хотя бы один из ключей: { $keys }.

## Reserves

reserve-timing = Замена выбывшим
reserve-timing-at-once = Сразу, по одной на игрока за миссию
reserve-timing-between-missions = Только между миссиями
reserve-offered = 🪖 { $player }: пока { $name } не в строю, можно играть бойцом из резерва — кнопка **{ move-join }**.
replacement-offered = 🪖 { $player }: можно взять нового оперативника — кнопка **{ move-join }**.
reserve-leaves = 🪖 { $name } снова в строю, а { $reserve } возвращается в резерв.

## The story so far, and the bestiary

story-results = Прошлые миссии
bestiary = Бестиарий
bestiary-empty = Отряд ещё не встречал врагов. Сюда попадёт каждый замеченный вид.
bestiary-tally = Замечено: { $seen } · Повержено: { $defeated }
bestiary-is-studied = 🔬 вид изучен
bestiary-weapon = ⚔️ **{ $name }**: { $description }
bestiary-temperament = 🧠 Повадки: { $name }
bestiary-fight-it = *Одолейте такого врага, чтобы узнать больше.*
bestiary-study-it = *Возьмите живьём, чтобы узнать остальное.*
bestiary-studied = 🔬 В бестиарии теперь есть всё о виде **{ $kind }**.
