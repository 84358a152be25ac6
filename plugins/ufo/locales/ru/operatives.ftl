## Joining

move-join = Вступить
    .help = Выбрать класс и вступить в кампанию
    .words = вступаю, вступить
    .template = Класс
class-note = { $stat } { $value } · { $kit } · { $move }
joins = { $name } вступает в строй: { $role }
joins-with = Инвентарь: { $kit }. Классовый ход: «{ $move }».
joins-next = Уже знакомы с кем-то из своих? { all-moves } → { move-first-bond }.
no-operatives = Оперативников пока нет.
no-classes = Мастер пока не предлагает ни одного класса.
nobody-else = Других оперативников здесь нет.

## Falling

falls = 🩸 { $name } теряет сознание: на стабилизацию есть 3 раунда.
is-stable = { GENDER($name) ->
    [feminine] { $name } стабилизирована
    [masculine] { $name } стабилизирован
   *[neutral] { $name }: состояние стабильно
}.
dies = ☠️ { $name } { GENDER($name) ->
    [feminine] погибла
    [masculine] погиб
   *[neutral] погибает
}.
panics = { $name } паникует и не подчиняется игроку, пока не поможет союзник.
goes-insane = { $name } сходит с ума: остаётся только оглушить или убить.
panic-ends = { $name } приходит в себя.

## Bonds

move-first-bond = Стартовая Связь
    .help = До конца первой миссии: одна Связь ±2 или несколько по ±1
    .story = Какая за этим история
move-change-bond = Изменить Связь
    .help = Попросить мастера изменить вашу Связь и объяснить почему
    .story = Какая за этим история
    .words = связь
    .change = Изменение
move-confirm-bond = Подтвердить
    .help = Подтвердить изменение Связи
move-decline-bond = Отклонить
    .help = Оставить Связь как есть
first-bonds-over = Стартовые Связи уже выбраны. Воспользуйтесь ходом «Изменить Связь».
first-bond-taken = Стартовая Связь с этим персонажем уже есть.
bond-other-gone = Второго оперативника уже нет в кампании.
bond-title = Связь
bond-now = { $name } → { $other }: Связь { $value } ({ $story })
bond-resets = Связь сбрасывается до { $value }.
bond-request-title = Связь может измениться
bond-request = { $name } → { $other }: изменить Связь на { $change }? { $story }
bond-request-replaced = Эта просьба заменяет прежнюю о той же Связи.
bond-confirmed = Связь меняется
bond-declined = Связь остаётся прежней
friendly-fire = огонь по своим

## XP

xp-gained = ⭐ { $name }: +{ $points } к опыту, { $reason } ({ $xp }/5)
xp-snake-eyes = критический провал 1+1
xp-first-roll-only = Этот 1+1 опыта не даёт: на Базе его приносит только первый такой бросок за Глобальный Ход.
xp-once-a-turn = Этот 1+1 опыта не даёт: на Базе он приносит опыт раз за Глобальный Ход.
xp-critical = критическое ранение
xp-panic = паника
xp-mission = успешная миссия
xp-bond = Связь: { $other }
xp-burnt = сожжено на миссиях
xp-earlier = прежние заслуги
xp-awarded = Мастер даёт опыт
upgrade-earned = 🎖️ { $name } получает прокачку.
upgrade-due = { $name } получает прокачку. Предложите варианты, обычно три.
upgrade-choice = { $name } выбирает прокачку
upgrade-offer = • { $upgrade }
upgrade-plus = { $what } +1
upgrade-move = Новый ход: { $move }
upgrade-story = Сюжетная награда
upgrade-taken = { $name } берёт прокачку
move-offer-upgrades = Предложить прокачку
    .help = Отметить варианты, из которых выберет игрок
    .upgrades = Варианты
move-write-upgrades = Написать свои варианты
    .help = Предложить до трёх вариантов своими словами. Выбранный попадёт в лист
    .first = Первый вариант
    .second = Второй вариант
    .third = Третий вариант
move-pick-upgrade = Выбрать прокачку
    .help = Взять один из вариантов, которые предлагает мастер
    .words = прокачка
    .upgrade = Прокачка

## Rulings

move-narrate = Ответить
    .help = Рассказать всем, чем это кончается
    .words = отвечаю, решение
move-dismiss = Готово
    .help = Закрыть вопрос, на который вы ответили своим постом
ruling-title = Слово мастера
outcome-title = Что из этого выходит
ruling-asked = ❔ { $question }
ruling-dismissed = Вопрос закрыт
move-dismiss-all = Закрыть все вопросы
    .help = Убрать из входящих вопросы, на которые вы ответили своими постами
rulings-dismissed = Вопросы закрыты
no-rulings = Открытых вопросов нет.
ruling-filed = Открытых вопросов больше { $limit }, поэтому самый старый остаётся только в журнале: { $question }
ruling-reward = { $name } выбирает прокачку со слов мастера. Что это за награда?
ruling-roll = { $name } · { $move } · { $band }: { $outcome }
ruling-broken = { $name }: Стресс на нуле. Бегство, сдача или что-то ещё?
ruling-panic = { $name } не подчиняется игроку. Что делает персонаж?
now-informed = { $name } получает +1, когда действует по этим ответам.
