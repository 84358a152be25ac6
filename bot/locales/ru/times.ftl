## Durations

times-days = { $count ->
        [one] { $count } день
        [few] { $count } дня
       *[other] { $count } дней
    }
times-hours = { $count ->
        [one] { $count } час
        [few] { $count } часа
       *[other] { $count } часов
    }
times-minutes = { $count ->
        [one] { $count } минута
        [few] { $count } минуты
       *[other] { $count } минут
    }
times-seconds = { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
       *[other] { $count } секунд
    }
times-parts = { $first } { $rest }

## Schedules

times-every = с интервалом { $duration }
    .minutes = { $count ->
        [1] каждую минуту
        [one] каждую { $count } минуту
        [few] каждые { $count } минуты
       *[other] каждые { $count } минут
    }
    .hours = { $count ->
        [1] каждый час
        [one] каждый { $count } час
        [few] каждые { $count } часа
       *[other] каждые { $count } часов
    }
    .days = { $count ->
        [1] каждый день
        [one] каждый { $count } день
        [few] каждые { $count } дня
       *[other] каждые { $count } дней
    }
    .weeks = { $count ->
        [one] каждую { $count } неделю
        [few] каждые { $count } недели
       *[other] каждые { $count } недель
    }
times-on = по { $days }
    .weekdays = будням
    .mon = понедельникам
    .tue = вторникам
    .wed = средам
    .thu = четвергам
    .fri = пятницам
    .sat = субботам
    .sun = воскресеньям
times-and = { $first } и { $last }
times-at = { $days } в { $times }
times-in-zone = { $rule } ({ $zone })
times-cron = cron { $cron }
    .minute = минута (0–59)
    .hour = час (0–23)
    .day = число (1–31)
    .month = месяц (1–12)
    .weekday = день недели (0–7)

## Refusals

times-refused = { $cause } Например: { $example }.
times-example-schedule = «каждые 2 дня в 20:00», «по понедельникам и четвергам в 9» или «каждые 36 часов»
times-example-duration = «24 часа», «1д 12ч» или «90 минут»
times-example-until = «3 дня», «до пятницы» или «1 февраля 18:00»
times-example-zone = «Москва», «Europe/Berlin» или «UTC+3»

times-empty = Ничего не введено.
times-too-long = Слишком длинно: знаков можно не больше { $limit }.
times-unknown-word = Не понимаю, что здесь значит «{ $word }».
times-unclear = Слова знакомы, но вместе я их не понимаю.
times-bare-number = { $number } — чего? Уточните: минут, часов или дней.
times-duration-range = Срок должен быть от 1 минуты до 1 года.
times-bad-time = Не получается прочесть «{ $time }» как время суток. Укажите от 00:00 до 23:59.
times-morning-or-evening = «{ $time }» — утра или вечера? Уточните.
times-nth-weekday = Непонятно, считать по неделям или внутри месяца. Напишите так: «каждые 2 недели в пятницу в 18:00».
times-no-days = Укажите, по каким дням или как часто.
times-no-time = Укажите, во сколько в эти дни.
times-several-times = Время у всех дней общее. Перечислите его один раз, через «и».
times-months = Месяцы и годы бывают разной длины. Считайте в днях или неделях, до 5 лет, или задайте число месяца через cron.
times-too-often = Расписание может срабатывать не чаще раза в минуту.
times-too-rare = Получается перерыв больше 5 лет.
times-never = Такой даты не бывает: расписание никогда не сработает.
times-weekdays-and-interval = Дни недели сочетаются только с целым числом недель.
times-time-and-interval = Время суток сочетается только с целым числом дней.
times-cron-fields = В cron пять полей (минута, час, число, месяц, день недели), а здесь их { $count }.
times-cron-field = «{ $typed }» не подходит для поля cron «{ $field }».
times-past = Это время уже прошло.
times-too-far = До этого больше года.
times-bad-date = Такой даты нет. Через точку пишут сначала число, потом месяц.
times-day-or-month = В «{ $date }» месяцем может быть любое из двух чисел. Напишите месяц словом.
times-zone-unknown = Я не знаю часового пояса «{ $typed }».
times-zone-near = Я не знаю часового пояса «{ $typed }». Похожие: { $nearest }.
times-zone-offset = Нет пояса, где круглый год { $typed }. Назовите город.
times-zone-ambiguous = Сокращение { $typed } есть у нескольких часовых поясов: { $zones }. Укажите нужный.
times-zones-differ = В расписании указан пояс { $named }, а в отдельном поле — { $chosen }, и время в них разное. Оставьте что-то одно.
