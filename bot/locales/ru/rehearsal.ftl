## The report

rehearsal-title = Репетиция: { $name }
rehearsal-chance = **Шанс победы: { $chance }** ± { $margin }%
rehearsal-easy = { $bar } Лёгкая миссия
rehearsal-fair = { $bar } Честный бой
rehearsal-hard = { $bar } Трудная миссия
rehearsal-deadly = { $bar } Почти безнадёжно
rehearsal-runs = { $runs } { $runs ->
    [one] прогон
    [few] прогона
   *[many] прогонов
}
rehearsal-squad = в отряде { $count }
rehearsal-difficulty = сложность: { $difficulty }
rehearsal-stalled = ⚠️ Прогонов застряло: { $count }. Победами они не считаются.
rehearsal-decimal = { $whole },{ $fraction }
rehearsal-rounds = **Раунды:** в среднем { $mean }, обычно { $usual }
rehearsal-falls = **Выбывшие из боя:** в среднем { $mean }
rehearsal-deaths = **Погибшие:** в среднем { $mean }; без потерь — { $share } прогонов
rehearsal-harm = **Кто наносит урон**
rehearsal-dying = **Шанс погибнуть**
rehearsal-losses = **Причины поражений**
rehearsal-objectives = **Выполнение целей**
rehearsal-row = { $share } · { $name }
rehearsal-run = { $name }, прогон { $number }

## The picture

rehearsal-map-key = Красным: выбывшие бойцы за { $runs } { $runs ->
    [one] прогон
    [few] прогона
   *[many] прогонов
}
rehearsal-map-start = В начале: ● отряд, ◆ противник
rehearsal-grid-shade = Чем ярче клетка, тем больше ранений
rehearsal-round = Раунд
rehearsal-ends = Последний раунд боя
rehearsal-ends-won = ■ победы
rehearsal-ends-lost = ■ провалы

## The GM's screens

rehearse = Репетиция
rehearsal-intro =
    Насколько трудна миссия? Бот сыграет её за обе стороны { $runs } раз, с вашим отрядом в его нынешнем виде. Отчёт увидите только вы, а в кампании ничего не изменится.

    Через { $minutes } мин бот остановится и подведёт итог сыгранных прогонов.
rehearsal-after-withdrawing = Для запланированной миссии отряд сначала отступит с текущей, со всеми ранениями.
rehearsal-present = С текущей позиции
rehearsal-planned = Запланированная миссия…
rehearsal-nothing = Репетировать нечего. Добавьте миссию: Кампания → Материалы.
rehearsal-no-squad = Для репетиции нужен отряд. Пусть сначала кто-нибудь вступит в игру.
rehearsal-unsupported = В этих правилах нет репетиций.
rehearsal-progress = { $bar } прогонов: { $done } из { $runs }
rehearsal-progress-note = Игра за столом тем временем продолжается. Отчёт появится здесь.
rehearsal-cancel = Отменить
rehearsal-cancelled = Репетиция отменена.
rehearsal-none-running = Репетиция сейчас не идёт.
rehearsal-running = В этой кампании уже идёт репетиция. Дождитесь её конца или отмените её.
rehearsal-busy = Бот ведёт слишком много репетиций сразу. Попробуйте через несколько минут.
rehearsal-too-slow = За { $minutes } мин не закончился ни один прогон, и репетиция остановлена. Попробуйте позже или уменьшите число бойцов.
rehearsal-interrupted = Бот перезапускается, поэтому репетиция остановлена. Попробуйте через минуту.
rehearsal-cut-short = Время вышло. Сыграно прогонов: { $done } из { $runs }.
rehearsal-footer = За отряд играл бот; у игроков может выйти лучше или хуже.
rehearsal-read-win = Хроника победы
rehearsal-read-loss = Хроника провала
rehearsal-chronicle = Прогон { $number } по раундам, каким его увидели бы игроки. Скачайте файл и откройте его в браузере.
rehearsal-forgotten = Эта репетиция больше не хранится. Чтобы прочитать хронику, проведите новую.
rehearsal-again = Повторить

## The command line

rehearsal-no-ruleset = Правил «{ $typed }» с репетициями нет. Выберите из: { $known }.
rehearsal-no-mission = «{ $typed }» — не файл и не встроенная миссия. Выберите из: { $known }.
rehearsal-file-empty = В файле { $file } нет миссий.
rehearsal-which-mission = Укажите миссию в --id, одну из: { $known }.
rehearsal-cannot-read = Не удалось прочитать { $file }: { $cause }.
rehearsal-cannot-write = Не удалось записать { $file }: { $cause }.
rehearsal-worker-died = Репетиция остановлена: рабочий процесс завершился с ошибкой или потратил на один прогон больше { $seconds } с.
