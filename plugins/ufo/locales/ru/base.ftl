## Resources

status-base = База · месяц { $month }, Глобальный Ход { $turn }/15
cannot-pay = Не хватает Ресурсов: нужно { $cost }, а на Базе { $resources }.
ledger-posted = 💰 { $amount }: { $reason } (остаток { $resources })
reason-supply = запас для миссии «{ $mission }»
reason-bonus = за дополнительные задачи
reason-returned = неизрасходованный запас
reason-infirmary = лечение, { $name }
mixed-lot = Сборная партия
goods-pooled = Склад полон, поэтому в одну партию той же цены идут: { $names }.

## The infirmary

admitted = 🏥 { $stay }
stay-unpaid = { $name } ждёт: лечение стоит { $cost }, а Ресурсов не хватает
stay-surgery = { $name }: впереди { $operations } { $operations ->
        [one] успешная операция
        [few] успешные операции
       *[other] успешных операций
    }, затем { $turns } { $turns ->
        [one] Ход
        [few] Хода
       *[other] Ходов
    } в палате
stay-until = { $name }: выписка в конце Хода { $turn }{ $months ->
        [0] { "" }
        [1] { " " }следующего месяца
       *[other] { " " }через { $months } мес.
    }
in-infirmary = { $name } в лазарете.
bed-choice = { $name }: лёгкое ранение. Лечь в лазарет на 1 Ход за 1 Ресурс или остаться в строю?
move-take-bed = Лечь в лазарет
    .help = Вылечить лёгкое ранение за 1 Ход и 1 Ресурс
move-stay-on-duty = Остаться в строю
    .help = Не лечиться, чтобы работать или лететь на миссию
move-go-to-infirmary = Обратиться в лазарет
    .help = Вылечить рану, с которой вы остались в строю
    .words = лазарет
takes-bed = { $name } ложится в лазарет
stays-on-duty = { $name } остаётся в строю
stay-no-surgeon = { $name } ждёт: оперировать некому, нужен хирург или медик
discharged = 🏥 { $name } { GENDER($name) ->
    [feminine] выписана
    [masculine] выписан
   *[neutral] выписывается
} из лазарета.
move-operate = Провести операцию
    .help = Разум, для медика. Лишает отдыха; каждая за Ход после первой стоит 1 Стресс
    .words = операция, оперирую
move-order-surgery = Назначить операцию
    .help = Штатный хирург оперирует сейчас. Каждая операция за Ход после первой стоит 1 Стресс
    .surgeon = Хирург
move-send-surgeon = Прислать хирурга
    .help = Приглашённый хирург проводит одну операцию с +2
move-waive-cost = Лечить бесплатно
    .help = Начать лечение, на которое у Базы нет Ресурсов
move-ward-care = Стационарный уход
    .help = Эмпатия. Вернуть другому 1 Стресс; 10+ сокращает лечение на Ход. Лишает отдыха
    .words = уход, ухаживаю
operates = { $name } оперирует: { $patient }
operation-by = Операция, { $name } → { $patient }
operation-result =
    .strong = успешно
    .weak = успешно
    .miss = придётся повторить
cares = { $name } выхаживает: { $patient }
care-by = Уход, { $name } → { $patient }
care-result =
    .strong = становится легче, лечение на Ход короче
    .weak = становится легче
    .miss = без перемен
visiting-surgeon = Приглашённый хирург
cost-waived = { $name }: лечение за счёт Совета
not-a-medic = Оперировать может только медик.
no-surgeon = В штате нет хирурга.
no-cases = Операция никому не нужна.
none-unpaid = Никто из пациентов не ждёт оплаты.
none-in-need = Уход никому не нужен.
operated-already = { $name }: в этот Ход операция уже была.
cared-already = { $name }: в этот Ход уход уже был.

## The board and the ledger

the-base = База
base-resources = 💰 Ресурсы: **{ $resources }**{ $funding ->
        [0] { "" }
       *[other] { " " }· +{ $funding } в месяц
    }
base-no-commander = Командира пока нет. Занять место: { all-moves } → { group-command } → { move-take-command }.
base-all-done = ✅ Больше никого не ждём: Командир может закончить Ход.
base-operatives = Оперативники
base-projects = Проекты
base-infirmary = Лазарет
base-staff = Персонал
base-squads = Отряды
base-goods = Товары
base-tasks = Задания Совета
doing-job = 🛠️ { $job }
doing-medicine = 🩺 у пациентов
doing-rest = 💤 отдыхает
doing-bed = 🏥 в лазарете
books = Бухгалтерия Базы
books-title = Бухгалтерия, месяц { $month }
books-ideas = Неначатые проекты
books-finished = Завершённые проекты
books-fallen = Павшие
ledger-opening = На начало месяца: **{ $resources }**
ledger-earlier = Более ранние записи: { $amount }
ledger-line = Ход { $turn } · { $amount } · { $reason }
ledger-closing = Остаток: **{ $resources }**
ledger-totals = По статьям: { $accounts }
account-funding = Финансирование
account-council = Премии и штрафы
account-projects = Проекты
account-infirmary = Лазарет
account-missions = Миссии
account-market = Серый рынок
account-other = Прочее
reason-funding = финансирование Совета
reason-market = серый рынок
reason-saving = экономия, «{ $project }»

## The global turn and the Council

move-end-turn = Закончить Ход
    .help = Для Командира: закончить Глобальный Ход, на Базе пройдёт двое суток
    .words = завершить ход, закончить глобальный ход, завершить глобальный ход, конец хода, глобальный ход
    .formula = Какой Ход
move-run-turns = Промотать время
    .help = Пропускать Глобальные Ходы до первого события
    .count = Сколько Ходов, самое большее
turn-over = Глобальный Ход { $turn }/15 завершён
turns-over = Глобальные Ходы { $first }–{ $last }/15 завершены
turn-formula = { $turn }/15 завершён
council-title = Совет подводит итоги месяца { $month }
council-record = Миссий выполнено: { $won }, провалено: { $lost }. Проектов завершено: { $projects }.
council-chart = На графике — Ресурсы на конец каждого Хода.
month-begins = Месяц { $month }
ruling-council = Отчёт за месяц { $month } у Совета. Что Совет скажет?
move-council-award = Премия или штраф Совета
    .help = Выплатить Базе премию или оштрафовать её
    .award = Что именно
    .amount = Ресурсы
award-bonus = Премия Совета
award-fine = Штраф Совета
fine-unpaid = Ещё { $rest } Базе платить нечем.
move-council-xp = Опыт от Совета
    .help = Дать 1 пункт опыта за отличный месяц
xp-council = бонус Совета
everyone = Всем
move-add-task = Добавить задание Совета
    .help = Поставить задание с премией и штрафом
    .name = Задание
    .reward = Премия в Ресурсах
    .fine = Штраф в Ресурсах
move-close-task = Закрыть задание Совета
    .help = Выплатить премию за задание или взыскать штраф
    .task = Задание
task-set = Новое задание Совета
task-line = 📌 { $name }: премия { $reward }, штраф { $fine }
task-project = завершите проект «{ $project }» до следующего Совета
task-lapses = 📌 Совет отзывает задание: { $name }
task-closed = Задание Совета «{ $name }»: { $outcome }
task-end-done = Выполнено
task-end-failed = Провалено
no-tasks = Заданий Совета нет.

## Command

seat-commander = Командир
seat-deputy = Заместитель
nobody-option = Никто
commander-only = Это решает Командир или заместитель.
no-commander = Это решает Командир, а место свободно. Выберите «Принять командование».
seat-taken = Базой командует { $name }.
move-take-command = Принять командование
    .help = Занять место Командира, если оно свободно
    .words = принимаю командование
takes-command = { $name } принимает командование Базой
move-appoint = Назначить Командира или заместителя
    .help = Занять или освободить место Командира или заместителя
    .seat = Должность
move-delegate = Делегировать
    .help = Поручить оперативнику караул, вербовку или серый рынок
    .words = поручаю, делегирую
    .duty = Обязанность
delegated = { $duty }: отвечает { $name }
move-assign-department = Приписать к отделу
    .help = Оставить оперативнику проекты одного отдела, а также стройку и ремонт
    .department = Отдел
any-department = Любой отдел
posted-to = { $name } получает назначение: { $department }
not-your-department = Это проект другого отдела: { $department }.
duty-guard = Караул
duty-recruit = Вербовка
duty-market = Серый рынок
duty-analyse = Анализ ситуации
duty-done = { $duty } — только раз за Ход.
not-entrusted = { $duty } — дело Командира или того, кому это поручено.
analyse-only = Анализировать ситуацию может только Командир.
move-recruit = Вербовка
    .help = Эмпатия, раз за Ход. 10+ специалист с навыком +2, 7–9 с навыком +1
    .words = вербую, завербовать
    .name = Имя или специальность
recruits = { $name } ищет сотрудника: { $job }
recruit-result =
    .strong = мастер своего дела
    .weak = крепкий специалист
    .miss = никого подходящего
move-hire = Стандартные каналы
    .help = Без броска взять сотрудника с навыком −1
    .words = нанимаю, нанять
    .name = Имя или специальность
hires = { $name } нанимает по стандартным каналам
employed = В штате пополнение: { $staffer }
post-surgeon = Хирург
post-medic = Медик
post-accountant = Бухгалтер
post-sergeant = Ст. сержант
post-lieutenant = Ст. лейтенант
post-major = Майор
post-specialist = Специалист
move-analyse = Анализ ситуации
    .help = Разум, раз за Ход, только Командир. Найти варианты решения проблемы
    .words = анализ, анализирую
    .problem = Проблема
analyse-result =
    .strong = решения ясны
    .weak = есть зацепка, но есть и сомнения
    .miss = тупик
move-grey-market = Серый рынок
    .help = Эмпатия, раз за Ход, нужен бухгалтер. 10+ полная цена, 7–9 три четверти
    .words = продаю, продать
    .goods = Товары
market-result =
    .strong = продано за полную цену
    .weak = продано за три четверти цены
    .miss = покупателя нет
no-accountant = Нужен бухгалтер в штате.
no-goods = Продавать нечего.

## Jobs

has-worked = { $name }: этот Ход уже занят работой.
too-tired = { $name }: на это не осталось сил.
is-resting = { $name } уже отдыхает.
move-rest = Отдых
    .help = Не брать работу в этот Ход и в конце вернуть 1 пункт Стресса
    .words = отдыхаю, отдохнуть
move-special-job = Особая работа
    .help = Работа за 1 Стресс: ход для Базы, полученный от мастера
move-special-job-alone = Особая работа без цели
    .help = Работа за 1 Стресс: ход для Базы, которому не нужна цель
rests = { $name } отдыхает
rest-is-no-use = При Стрессе ниже { $least } отдых не помогает: нужен стационарный уход.
rested = 💤 Отдых: { $names }
move-guard-duty = Караульная служба
    .help = Работа за 1 Стресс: снизить риск ночного происшествия
    .words = караул
    .how = Как
watch-drill = Проверить знание устава (Эмпатия)
watch-lead = Заступить разводящим (Внимание)
guards-drill = { $name } проверяет знание караульного устава
guards-lead = { $name } заступает в наряд разводящим
guard-result =
    .strong = +2 к броску на спокойную ночь
    .weak = +1 к броску на спокойную ночь
    .miss = бдительности не прибавилось
guard-is-theirs = За караул отвечает { $name }.
night-watch = Ночной караул
night-quiet = ночь спокойна
night-incident = происшествие
ruling-incident = В ночном карауле Хода { $turn } — происшествие. Что случилось?

## Projects

department-communications = Узел связи
department-intelligence = Разведка
department-accounts = Бухгалтерия
department-soldiers = Солдаты и отряды
department-laboratory = Лаборатория
department-engineering = Инженерный отдел
department-construction = Строительная бригада
department-repair = Ремонтная бригада
department-air-force = ВВС
department-recruitment = Вербовка
department-relations = Внешние связи
project-terms = { $department } · { $cost } { $cost ->
        [one] Ресурс
        [few] Ресурса
       *[other] Ресурсов
    } · { $turns } { $turns ->
        [one] Ход
        [few] Хода
       *[other] Ходов
    }
turns-left = ещё { $turns } { $turns ->
        [one] Ход
        [few] Хода
       *[other] Ходов
    }
project-running = { $bar } **{ $name }** · { $department } · { $left }
project-proposed = ⏸️ { $name } · ждёт утверждения · цена { $cost }
project-ideas = В планах ещё { $count }: { all-moves } → { move-propose }
project-begins = 🛠️ Работы начаты: { $name }, { $turns } { $turns ->
        [one] Ход
        [few] Хода
       *[other] Ходов
    }.
project-done = ✅ Готово: **{ $name }**
funding-rises = Ежемесячное финансирование растёт до { $funding }.
repair-of = Ремонт: { $thing } ({ $owner })
move-propose = Предложить проект
    .help = Попросить Командира утвердить проект. Работой не считается
    .words = предлагаю, заявка
proposes = { $name } предлагает проект
spending-request = Выделить { $cost } { $cost ->
        [one] Ресурс
        [few] Ресурса
       *[other] Ресурсов
    } на проект «{ $name }»?
requested = Есть заявка
move-approve = Утвердить проект
    .help = Для Командира: оплатить проект и начать работы
    .words = утверждаю, утвердить
move-shelve = Отклонить заявку
    .help = Для Командира: отложить предложенный проект
move-grant-request = Выделить
    .help = Оплатить проект по заявке и начать работы
move-refuse-request = Не сейчас
    .help = Отложить проект по заявке
project-approved = Командир утверждает проект
project-shelved = Отложено: { $name }
no-ideas = Неначатых проектов нет.
no-requests = Заявок на утверждение нет.
no-projects = Сейчас не идёт ни один проект. Сначала предложите его.
move-work = Помочь в проекте
    .help = Работа за 1 Стресс: возглавить проект или помочь, чтобы сократить срок или цену
    .words = работаю, работать, возглавить, возглавляю
    .saving = Что сократить
saving-time = Срок
saving-cost = Цена
saves-time = Быстрее на { $strong } при 10+, на { $weak } при 7–9
saves-cost = Дешевле на { $strong } при 10+, на { $weak } при 7–9
no-time-to-save = Хотя бы один Ход должен остаться.
no-cost-to-save = Сэкономить на этом проекте больше нельзя.
nothing-to-save = { $name }: ни быстрее, ни дешевле уже не выйдет.
works-by-order = ⏳ { $name } по постоянному приказу работает над проектом «{ $project }».
works-on = { $name } работает над проектом «{ $project }»
work-result =
    .strong = отличная работа
    .weak = польза есть
    .miss = толку нет
time-saved = Срок короче на { $saved } { $saved ->
        [one] Ход
        [few] Хода
       *[other] Ходов
    }, осталось { $left }.
saving-too-small = Экономия слишком мала, чтобы её учесть.

## Squads

no-squads = На Базе нет отрядов.
move-form-squad = Сформировать отряд
    .help = Добавить отряд от 5 до 60 человек
    .name = Название
    .headcount = Численность
squad-formed = Новый отряд
squad-next-steps = Чтобы отряд мог идти на миссию, Командиру нужно выбрать «{ move-assign-leader }».
move-assign-leader = Назначить командира отряда
    .help = Отдать отряд под начало оперативника или офицера в нужном звании
    .leader = Командир отряда
leads-squad = { $squad }: командует { $name }
rank-too-low = { $name }: звание не позволяет вести такой отряд ({ $size }).
move-train = Тренировать отряд
    .help = Работа за 1 Стресс. Сила: шесть отметок дают отряду +1, не выше +3
    .words = тренирую, тренировка
trains = { $name } проводит тренировку: { $squad }
train-result =
    .strong = две отметки
    .weak = одна отметка
    .miss = без успехов
fully-trained = { $name }: выучка уже на пределе.
