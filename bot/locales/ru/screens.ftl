## Buttons and menus

all-moves = Все ходы…
more-moves = Ещё ходы
open = Открыть
read-on = Читать дальше
back = Назад
previous-page = ◀ { $page }/{ $count }
next-page = { $page }/{ $count } ▶
other-options = Другие варианты
no-option = Не нужно
type-it = Ввести…
which-prompt = Какое решение
number-range = От { $least } до { $most }
do-it-anyway = Всё равно сделать
try-again = Исправить и повторить
and-more = ещё { $count }
awaited = Ждём хода
act-for = Сходить за…
board = Табло
sheet = Лист
sheets = Листы
whose-sheet = Открыть лист
recap = Сводка
orders = Постоянные приказы
undo = Отмена хода
log = Журнал
help = Справка
gm-screen = Ширма мастера
the-gm = Мастер
odds-warning = ⚠️ { $warning }
ruleset = Правила
scenario = Сценарий

## Cards, the board and private screens

details = Подробно
card-result = { $action } — { $results }
card-more = …и ещё { $count }: кнопка **{ details }**
card-untitled = Что произошло
card-waiting = Новое во входящих: { $names }
card-rejected = Discord не принял карточку этого хода. Ход засчитан и записан в журнал.
board-empty = В кампании пока никого нет. Нажмите **Вступить**, чтобы играть. Мастер ведёт игру кнопкой **Ширма мастера**.
board-awaited = ⏳ Ждём хода: { $names }
board-aliens = 👽 Ход пришельцев: { $who ->
        [gm] слово за мастером
        [decision] ждём решения
       *[bot] играет бот
    }
board-deciding = ❓ Ждём решения: { $names }
board-no-deadline = ⏰ Срока нет
board-may-join = 🪖 Можно взять другого оперативника, кнопка **Вступить**: { $names }
board-away = 💤 Отсутствуют: { $names }
board-deadline = ⏰ Срок: { $due }
board-rollover = ⏰ Следующий ход: { $due }
gm-title = Ширма мастера · { $moment }
onlooker = Вы наблюдаете за этой кампанией. Нажмите «Вступить», чтобы играть.
inbox-count = Входящие ({ $count })
inbox-title = Входящие · { $page } из { $count }
answer-by = ⏰ Срок ответа: { $due }
orders-intro = Они действуют, когда срок истекает без вас и пока вы отсутствуете.
log-open = Открыть запись
log-earlier = Раньше
log-latest = Последние
story-so-far = Что было раньше
story-cast = Кто есть кто
story-gm = Мастер: { $name }
story-bot-is-gm = Игру ведёт бот.
story-name = **{ $name }**
story-token = `{ $mark }` **{ $name }**
story-player = играет { $name }
recap-your-move = ▶ Ваш ход: { $names }
recap-at-ease = От вас сейчас ничего не ждут.
recap-since = После вашего последнего хода:
recap-lately = Последние события:
recap-nothing = После вашего последнего хода ничего не произошло.
undo-question = Отменить #{ $number }: { $title }?
undo-confirm = Отменить
undo-keep = Оставить
undone-title = ↩ Отмена #{ $number }: { $title }
roll-title = { $name } бросает: { $what }
odds-title = Шансы для { $dice }
odds-row = { $bar } **{ $total }** и больше: { $chance }

## Refusals

no-campaign = В этом канале нет кампании. Начните её командой /campaign create.
no-server = Кампания идёт в канале или ветке сервера, а не в личных сообщениях.
campaign-exists = В этом канале уже есть кампания. Новую начните в отдельном канале или ветке.
campaign-unnamed = Кампании нужно видимое название.
ruleset-missing = Правила этой кампании, { $name }, не загружены. Всё сохранено: попросите владельца бота вернуть их.
other-ruleset = Эта кампания идёт не по правилам { $asked }. Её ходы — в команде /{ $actual }.
control-expired = Эта кнопка устарела. Вот действующие.
already-done = Вы только что это сделали, и засчитано это один раз.
moment-passed = Этот момент уже прошёл. Сейчас: { $moment }.
no-sheets = Листов пока ни у кого нет.
no-entry = В журнале нет доступной вам записи { $number }.
undo-nothing = Отменять нечего.
undo-not-yours = Последняя запись не ваша, поэтому отменить её может только мастер.
undo-sealed = Кубики уже брошены, поэтому отменить это может только мастер.
undo-saw-more = Этот ход мог открыть что-то новое, хотя бы пустое место, поэтому отменить его может только мастер.
undo-moved-on = Эта запись уже не последняя. Вызовите /undo ещё раз.
missing-permissions = У бота нет права в этом канале: { $names }. Попросите администратора сервера выдать его.
permission-view-channel = «Просмотр канала»
permission-send-messages = «Отправлять сообщения»
permission-send-messages-in-threads = «Отправлять сообщения в ветках»
permission-embed-links = «Встраивать ссылки»
permission-attach-files = «Прикреплять файлы»
fault = Извините, в боте произошла ошибка, ничего не изменилось. Владелец бота найдёт причину в логе по коду { $reference }.
database-away = Извините, база данных бота сейчас недоступна, ничего не изменилось. Повторите через минуту.
database-in-doubt = Извините, во время сохранения пропала связь с базой данных, и неизвестно, сохранилось ли действие. Прежде чем повторять, подождите минуту и откройте /log: если оно сохранилось, оно там есть.
bot-stopping = Бот выключается или перезапускается, ничего не изменилось. Повторите через минуту.
too-many-at-once = Слишком много запросов сразу, этот пропущен. Дождитесь ответов на остальные и повторите.
command-outdated = В таком виде этой команды у бота больше нет. Перезапустите Discord, чтобы обновить список команд.
fault-after-move = Ход сделан, но затем в боте произошла ошибка. Владелец бота найдёт причину в логе по коду { $reference }.

## Answers to typed moves

typed-refused = { $name }, этот ход не сделан.
    .button = Почему?
typed-unfinished = { $name }, для этого хода нужно кое-что выбрать или подтвердить.
    .button = Продолжить
typed-private = { $name }, готово.
    .button = Показать результат
typed-nothing = { $name }, напишите ход после упоминания или нажмите кнопку.
    .button = Все ходы…
typed-not-yours = Эта кнопка работает только у тех, чей это ход.

## Stored text that cannot be shown

entry-unreadable = Эта запись повреждена, показать её нельзя
text-unreadable = (текст, который не удаётся показать)
