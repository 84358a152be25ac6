## A turn as the bot plans it. Its parts are joined into one line.

plan-stays = Остаётся на месте
plan-moves = Идёт → { $place }
plan-with-cover = { $action } ({ $cover })
plan-then = { $first }; { $second }
plan-fights-on = Продолжает рукопашную
plan-casts = { $power } → { $target }, { $count } { $count ->
        [one] куб
        [few] куба
       *[other] кубов
    }: успех { $chance }{ $risky ->
        [0] { "" }
       *[other] , перегрузка { $overload }
    }
plan-shoots = стреляет → { $target } ({ $weapon }): шанс ранить { $chance }
plan-charges = нападает → { $target }: шанс добежать { $chance }
plan-runs-on = бежит дальше
plan-runs-at = бежит к противнику
plan-runs-away = убегает от противника
plan-uses = приводит в действие: { $device }
plan-picks-up = подбирает: { $weapon }
plan-works = занимается целью задания: { $place }

temperament-raider = Налётчик
escapes = **{ $name }** скрывается с поля боя.

## What a rehearsal blames a wound on

harm-by-overload = Перегрузка сознания
harm-by-friend = Огонь по своим
harm-by-accident = Падения и столкновения
