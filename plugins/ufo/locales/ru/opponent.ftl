## The enemy's moves

group-enemy = Ходы врага
enemy-move = Ход врага
value-surprise = Раундов внезапности
board-surprise = Внезапность: по раунд { $round } включительно враг лишь отвечает на ваши ходы.
occasion-miss = { $name }: бросок на 6−
occasion-round-end = Конец раунда { $round }
move-enemy-suppress = Враг подавляет
    .help = Враг с автоматическим оружием бьёт на градацию ниже и подавляет цель
move-enemy-flank = Враг заходит с фланга
    .help = Враг покидает своё укрытие и обходит чужое: оно больше не защищает
nobody-in-cover = В укрытии никого нет.
enemy-flanks = { $name } заходит с фланга: { $target }
flanked = **{ $target }**: с этой стороны укрытие не защищает. Чтобы укрыться снова, смените позицию.
move-enemy-cover = Враг укрывается
    .help = Враг на открытом месте находит укрытие 1-го уровня
enemy-takes-cover = { $name } ныряет в укрытие
move-enemy-advance = Враг перемещается
    .help = Поставить врага в стольких шагах от высадки. Укрытие при этом теряется
    .steps = Шагов от высадки
enemy-moves = { $name } перемещается: { $place }
move-enemy-call = Враг зовёт подмогу
    .help = Враг, которому это позволяет миссия, один раз вызывает подмогу
enemy-calls = { $name } зовёт подмогу
nobody-answers = Никто не отзывается.

move-heavy-blow = Объявить тяжёлый удар
    .help = Удар через раунд: на два кубика больше, а по площади — до трёх целей
blow-too-wide = Целей для удара этим оружием может быть не больше { $most }.
blow-announced = { $name } готовит тяжёлый удар · { $weapon }
blow-warning = ⚠️ В конце раунда { $round } под тяжёлым ударом: **{ $targets }**.
blow-how-to-answer = Уйдите от удара ходом «{ $dodge }», сорвите его ходом «{ $suppress }» или выведите врага из боя.
blow-coming = ⚠️ Тяжёлый удар после раунда { $round }: { $targets }
blow-dodged = **{ $name }** уходит от удара, который готовит { $enemy }.
blow-spoilt = **{ $name }**: тяжёлый удар срывается.
blow-lands = 💥 **{ $name }** наносит тяжёлый удар · { $weapon }

## Lost nerve

nerve-breaks = Нервы сдают
has-fled = Бегство
move-enemy-breaks = Враг не выдерживает
    .help = Враг бежит, сдаётся или бьёт напоследок и падает
    .how = Как именно
rout-flee = Бежит
rout-flee-story = **{ $name }** бежит с поля боя.
rout-surrender = Сдаётся
rout-surrender-story = **{ $name }** оседает на землю и больше не сопротивляется.
rout-last-strike = Бьёт напоследок и падает
rout-last-strike-story = **{ $name }** бьёт напоследок и падает.
move-play-panic = Сыграть панику
    .help = Решить, что делает оперативник без контроля игрока. Действие не тратится
    .how = Что делает
nobody-out-of-control = Никто из оперативников не теряет головы.
panic-strike = Бросается на своих
panic-strike-story = **{ $name }** бросается на своих.
panic-hide = Забивается в укрытие
panic-hide-story = **{ $name }** забивается в лучшее укрытие и не поднимает головы.
panic-bolt = Бежит на шаг назад
panic-bolt-story = **{ $name }** бежит на шаг назад, к месту высадки.
panic-spray = Палит без разбора
panic-spray-story = **{ $name }** палит без разбора и тратит 1 пункт Снаряжения.
panic-freeze = Цепенеет
panic-freeze-story = **{ $name }** цепенеет.

## The bot's reasons

plan-chance = успех { $chance }
plan-fire = Атакует: { $target } · { $odds }
plan-suppress = Подавляет огнём: { $target } · { $odds }
plan-blow = Объявляет тяжёлый удар: { $targets } · { $dice }к6, { $grade } урон
plan-flank = Заходит с фланга: { $target } теряет укрытие { $level }-го уровня
plan-reveal = Выходит из засады
plan-call = Зовёт подмогу
plan-cover = Ныряет в укрытие 1-го уровня
plan-advance = Идёт на шаг { $steps }, к месту, которое нужно занять
plan-escape = Бежит на шаг { $steps }, к пути отхода
