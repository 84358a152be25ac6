## The turn

passes = { $name } пасует ({ $phase })
passes-turn = { $name } пасует до конца хода
phase-ends = Конец фазы: { $phase }
lull = Целый раунд прошёл без единого решения. Чтобы продолжить, пасуйте.
worn-off = *Больше не действует: { $things }*
thing-on = { $thing } ({ $name })

## Missions

joins = { $name } вступает в отряд
mission-begins = Задание: { $name }
won-by-xcom = Победа: пришельцев не осталось
won-by-aliens = Поражение: отряд выбит
awaiting-debrief = Игра остановлена, пока мастер не завершит задание.
end-mission-question = { $result }. Завершите задание или выставьте ещё модель.
mission-ends = Задание завершено: { $name }
mission-result = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }. Убитых и критически раненых: { $casualties }.
fate-awaited = 🩸 { GENDER($name) ->
    [feminine] **{ $name }** критически ранена
    [masculine] **{ $name }** критически ранен
   *[neutral] **{ $name }**: критическое ранение
}. Выживет ли — решит мастер.
survival-question = { $name }: критическое ранение. Выживает?
debrief-title = Разбор: { $name }
pulls-through = **{ $name }** выживает и будет залечивать по 1 ране за глобальный ход.
victory-rest = Победа даёт отряду передышку. Каждому возвращается ран: до { $wounds }.
is-mourned = 🕯 **{ $name }** больше не вернётся в строй. Игрок может вступить с новым оперативником.
rest = Отдых: раненые залечивают по 1 ране
reload = перезарядка

## The GM's changes

arrives = { $name } появляется в точке { $at }
is-removed = { $name } покидает стол
vanishes = { $name } пропадает из виду
is-placed = { $name }: мастер переставляет модель в точку { $at }
value-set = { $name } · { $setting }: { $value }
gains = { $name } получает: { $what }
loses = { $name } теряет: { $what }
all-effects = все эффекты и запреты
measure-set = { $name } → { $target }: { $ruling }
measure-holds = Решение мастера действует, пока одна из моделей не сдвинется.
measures-cleared = Бот снова меряет всё сам
concealed = сокрытие { $percent }%
terrain-harmed = { $piece }: { $harm }
wired = Подключено: { $device } → { $piece }
unwired = Отключено: { $device } → { $piece }
piece-height = высота { $height }
