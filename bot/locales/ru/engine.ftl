## Pieces of other messages

numbered = { $name } { $number }
mention = <@{ $user }>
moment = <t:{ $epoch }:f> (<t:{ $epoch }:R>)
pair = { $name }: { $value }
joined = { $first } · { $second }
former-member = кто-то из прежних участников
listed = { $items }
two-lines =
    { $first }
    { $second }

## Refusals

only-gm = Это может только мастер кампании.
no-seat = У вас здесь нет персонажа. Нажмите «Вступить» на табло или введите /join.
no-character = У вас нет персонажа в игре. Мастер или организатор может разрешить ввести нового.
not-in-control = { $name } сейчас вам не подчиняется.
not-yours = { $name } — не ваш персонаж.
not-your-prompt = Это решение принимает другой участник.
prompt-closed = На это уже ответили, или вопрос снят.
nothing-to-answer = Такого решения от вас сейчас не ждут.
nothing-to-pick = { $what }: сейчас не из чего выбирать.
option-gone = { $what }: этого варианта больше нет.
ambiguous = Под «{ $typed }» подходят: { $names }. Уточните.
unknown-option = { $what }: «{ $typed }» здесь нет.{ $count ->
        [0] { "" }
       *[other] { " " }Есть: { $names }.
    }
bad-number = { $what }: «{ $typed }» не подходит. Нужно целое число от { $least } до { $most }.
too-long = { $what }: знаков — { $length }, а можно не больше { $limit }.
flag-unavailable = «{ $what }» сейчас не применить.
over-limit = { $what }: предел — { $limit }.
already-seated = У вас здесь уже есть персонаж. Мастер или организатор может разрешить ввести ещё одного.
character-gone = Вашим персонажем вы больше не играете. Мастер или организатор может разрешить ввести нового.
retire-later = Во время миссии отправить персонажа в отставку может только мастер.
undo-made-as-gm = Это сделано с правами мастера, поэтому отменить это может только действующий мастер.
round-in-doubt = Возможно, команда опоздала: игра только что ушла вперёд. Сейчас: { $moment }. Если всё верно, нажмите кнопку.
no-mission = Сейчас нет миссии.
no-players = В кампанию пока никто не вступил.
no-orders = В этих правилах нет постоянных приказов.

## Lines that the engine adds to cards

campaign-created = Новая кампания: { $name }
gm-acts-for = *За персонажа { $name } ходит мастер.*
gm-waives = *Мастер снимает запрет:* { $reason }
answered-by-default = ⏳ { $name } не отвечает: действует выбор по умолчанию.
follows-orders = ⏳ { $name } отсутствует и следует постоянным приказам.

## Moves that every ruleset has

group-other = Прочие ходы
group-table = За столом
param-who = Кто действует
param-name = Имя
param-player = Игрок
param-text = Текст
param-setting = Настройка
param-value = Значение
param-target = Цель

move-scene = Описать сцену
    .help = Рассказать, что происходит; можно приложить картинку
    .words = сцена
    .title = Заголовок
    .picture = Картинка
scene-titled = { $title }
scene-untitled = Сцена

move-secret-roll = Скрытый бросок
    .help = Бросок, который видите только вы. Результат останется в журнале
    .words = втайне
    .dice = Кубики, например 2к6+1
secret-roll-title = Скрытый бросок: { $dice }

move-note = Личная записка
    .help = Передать игроку то, чего не прочтут остальные
    .words = записка
note-title = Личная записка: { $name }
note-from-gm = Записка от мастера: { $text }

move-got-it = Прочитано
    .help = Убрать записку из входящих. В журнале она останется
note-unread = Записка осталась непрочитанной. Адресат ({ $name }) найдёт её в журнале и в сводке.
entry-undone = Запись #{ $number } отменена.
note-read = Записка прочитана

move-new-character = Разрешить нового персонажа
    .help = Игрок сможет заменить погибшего, взять второго персонажа или вернуться
may-join-again = { $name } может ввести нового персонажа
may-join-how = Нажмите «Вступить» на табло или введите /join.

move-remove-player = Исключить игрока
    .help = Освободить место за столом и вывести персонажей этого игрока из игры
player-removed = { $name } покидает кампанию

move-settings = Настройки
    .help = Сменить язык или домашнее правило
setting-changed = Настройка изменена
language = Язык
language-en = English
language-ru = Русский

move-rename-campaign = Переименовать кампанию
    .help = Сменить название на табло
    .name = Название
campaign-renamed = Новое название кампании: { $name }

move-orders = Постоянные приказы
    .help = Что делает ваш персонаж, когда вас нет
    .words = приказы
    .setting = Приказ
orders-changed = Новые постоянные приказы: { $name }

## Long work

worker-died = Расчёт прервался, ничего не изменилось. Попробуйте ещё раз.
worker-overran = Расчёт шёл дольше { $seconds } с и был остановлен. Ничего не изменилось. Попробуйте уменьшить число бойцов или упростить карту.

## The inbox

inbox-all = Всё, что ждёт ответа
suggestion-by-default = *Если до срока ответа не будет, бот выберет: { $answer }.*
inbox-shown = *открыт выше*
inbox-pick = Открыть другой вопрос…
inbox-earlier = ◀ Предыдущие
inbox-later = Следующие ▶

## Typed moves

unknown-move = Я не знаю хода «{ $typed }». Все ходы перечислены в /help.
several-prompts = Таких решений ждёт несколько. Ответьте через «Входящие».
say-who = Уточните, кто действует: добавьте «за» и имя персонажа.
words-left-over = { $move }: не понимаю «{ $typed }».
typed-fillers = в, во, на, по, из, с, со, и, к, ко, для, от, за, до, снова, опять, пожалуйста
typed-as = за
typed-roll = бросок, брось, бросаю, кидаю, кинь, бросить, кинуть
