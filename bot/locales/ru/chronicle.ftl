chronicle-word = Хроника
chronicle-title = { $name }: хроника
chronicle-tally = { $missions } { $missions ->
    [one] миссия
    [few] миссии
   *[many] миссий
} · { $cards } { $cards ->
    [one] запись
    [few] записи
   *[many] записей
}
chronicle-contents = Оглавление
chronicle-mission = Миссия { $number }
chronicle-round = Раунд { $number }
chronicle-between = Между миссиями
chronicle-nothing-yet = Продолжение следует.
chronicle-more = и ещё { $count }
chronicle-outdated = Позже пост изменили. Здесь его прежний текст.
chronicle-death = 🕯️ **{ $name }** { GENDER($name) ->
    [feminine] погибла
    [masculine] погиб
   *[neutral] погибает
}
chronicle-fallen = Павшие
chronicle-fell = { GENDER($name) ->
    [feminine] Погибла { $date }
    [masculine] Погиб { $date }
   *[neutral] Дата гибели: { $date }
}
chronicle-played-by = Игрок: { $name }
chronicle-cast = Персонажи
chronicle-charts = Графики
chronicle-cast-legend = Каждый график идёт от первой записи кампании до последней. Миссии выделены фоном.
chronicle-track = { $name }, { $track }: минимум { $least }, максимум { $most }, в конце { $last }
chronicle-map = Карта
chronicle-map-start = В начале
chronicle-map-end = К концу миссии
chronicle-map-now = Сейчас
chronicle-chart = График
chronicle-picture = Иллюстрация к сцене
chronicle-gm = мастер
chronicle-someone = игрок
chronicle-footer = Хронику ведёт Fireteam: в ней только то, что видел весь стол. Часовой пояс: { $zone }.
chronicle-rationed = Все карты и иллюстрации в один файл не помещаются, поэтому они отобраны равномерно по всей истории.
chronicle-too-big = Даже в архиве и без картинок хроника занимает { $size } КиБ, а сюда можно загрузить файл до { $limit } КиБ. Все записи по-прежнему есть в /log.
chronicle-date = { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
} { $year }
