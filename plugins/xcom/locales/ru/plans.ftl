## Why the bot takes a turn

plan-stay = Остаётся на месте
plan-move = { $runs ->
        [1] Бегом на { $square }
       *[0] На { $square }
    }{ $why ->
        [flank] , во фланг
        [withdraw] , подальше от врага
        [goal] , к цели
        [patrol] , в дозор
        [search] , на поиски
        [guard] , обратно на пост
        [closer] , ближе к врагу
       *[other] {""}
    }
plan-with-note = { $what } ({ $note })
plan-shoot = { $mode ->
        [double] Двойной выстрел
        [burst] Короткая очередь
        [auto] Автоогонь
       *[single] Выстрел
    } → { $target } ({ $weapon }): попадание { $chance }
plan-strike = Удар → { $target } ({ $weapon }): попадание { $chance }
plan-grenade = { $weapon } в { $square }, под ударом { $targets }: попадание { $chance }
plan-suppress = Подавление { $square }, под огнём { $targets }: { $chance }
plan-watch = Держит на прицеле подход: { $square }
plan-watch-door = Держит на прицеле дверь { $square }
plan-aim = Целится → { $target }: +2 в следующий ход
plan-reload = Перезарядка: { $weapon }
plan-stabilise = Первая помощь → { $target }: { $chance }
plan-objective = Выполняет задачу
plan-shut-door = Закрывает дверь { $square }
plan-recover = Снимает шок фишкой
plan-rise = Встаёт

## What follows from it

escapes = { $name } бежит с поля боя.
friendly-fire = Огонь своих
nobody-to-watch = Без мастера за условием на словах следить некому. Заготовьте действие на клетку или дверь.
