## The GM's moves

group-schedule = Расписание

move-schedule-set = Задать расписание
    .help = Указать, когда ход сменяется сам
    .when = Когда, например: каждые 2 дня в 20:00
    .timezone = Часовой пояс, например Москва или UTC+3
move-schedule-deadlines = Задать сроки
    .help = Ограничить время на раунд миссии и на каждый ответ
    .rounds = На раунд, например 24 часа или «нет»
    .answers = На ответ, например 6 часов или «нет»
move-schedule-pause = Приостановить расписание
    .help = Остановить смену ходов и все сроки, пока вы их не возобновите
move-schedule-resume = Возобновить расписание
    .help = Снова запустить смену ходов и сроки
move-schedule-now = Сменить ход сейчас
    .help = Завершить раунд или ход сразу, как по истечении срока
move-schedule-extend = Продлить
    .help = Один раз дать всем больше времени
    .by = На сколько, например 12 часов
schedule-off-words = нет, выкл, выключить, никогда, отключить

schedule-changed = Расписание изменено
schedule-resumed = Расписание снова действует
schedule-stopped = Расписание приостановлено
schedule-extended = Дополнительное время: { $by }
schedule-resume-how = Возобновить его можно командой /schedule resume.
schedule-cadence = Смена хода: { $cadence }
schedule-round-limit = Время на раунд миссии: { $limit }
schedule-prompt-limit = Время на ответ: { $limit }
schedule-next = Далее:
schedule-time = ⏰ { $time }
schedule-none = Расписания нет. Задать его можно командой /schedule set.
schedule-is-paused = Расписание приостановлено.
schedule-awaits-gm = Миссия ждёт решения мастера. Пока игра не продолжится, срока нет.
schedule-is-running = Расписание и так действует.
schedule-no-limits = Укажите время на раунд, на ответ или и то и другое, например 24 часа.
schedule-nothing-due = Сейчас нет срока, который можно продлить.

## The clock's cards

rollover-title = ⏰ { $moment }: смена хода
deadline-title = ⏰ { $moment }: время вышло
answers-run-out = ⏰ Время на ответ вышло
reminder-title = ⏳ { $moment }: время на исходе
reminder = Ждём: { $users }. Срок — { $due }; после него действуют постоянные приказы и выбор по умолчанию.
rollover-late = Срок наступил { $due }, когда бот не работал. Ход сменился один раз, остальные пропущенные смены отменены.
schedule-unattended = Никто не играет уже { $count } { $count ->
        [one] смену
        [few] смены
       *[many] смен
    } хода подряд, а без участников игра не идёт.
schedule-no-channel = Бот не смог писать в этот канал.
schedule-fault = Сменить ход не удалось, ничего не изменилось. Владелец бота найдёт ошибку в логе по коду { $reference }.

## Being away

move-away = Отсутствую до…
    .help = Вас не ждут и не упоминают, а за вас играют постоянные приказы
    .words = отсутствую, отсутствую до, уезжаю
    .until = До какого срока: пятница, 3 дня…
move-back = Я снова здесь
    .help = Снова ходить самостоятельно
    .words = вернулся, вернулась, возвращаюсь
away-title = { $name } отсутствует
away-until = До { $until } действуют постоянные приказы.
back-title = { $name } снова в игре
not-away = У вас нет отметки об отсутствии.
move-gm-away = Мастер отсутствует до…
    .help = До тех пор бот играет за пришельцев и отвечает за мастера
    .until = До какого срока: пятница, 3 дня…
move-gm-back = Мастер снова здесь
    .help = Бот больше не замещает мастера
gm-away-title = Мастер отсутствует
gm-away-until = До { $until } бот играет за пришельцев и отвечает за мастера.
gm-back-title = Мастер снова в игре
board-gm-away = 💤 Бот замещает мастера до { $until }
