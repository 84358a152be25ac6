## Classes and their moves

class-assault = Штурмовик
class-gunner = Пулемётчик
class-marksman = Снайпер
class-medic = Медик
class-sapper = Сапёр
class-officer = Офицер
breach = Натиск
    .strong = рывок из укрытия и огонь в упор, +2к6 урона
    .weak = рывок из укрытия, +1к6 урона и ответный огонь
    .miss = рывок под ответный огонь, Стресс −1
covering = Прикрыть огнём
    .strong = союзнику Броня +1 на 3 раунда и +1 к броску; Снаряжение −1
    .weak = союзнику Броня +1 на 3 раунда; Снаряжение −1
    .miss = лента впустую: Снаряжение −1, Стресс −1
weak-spot = Слабое место
    .strong = цель становится уязвимой
    .weak = цель становится уязвимой, но отвечает огнём
    .miss = блик прицела — и цель стреляет первой
patch-up = Полевая медицина
    .strong = союзнику Здоровье +2; Снаряжение −2
    .weak = союзнику Здоровье +1; Снаряжение −2
    .miss = союзнику Стресс −1; Снаряжение −2
charge = Подрывной заряд
    .strong = цель теряет 2 хита и укрытие; Снаряжение −2
    .weak = цель теряет 1 хит и укрытие, но отвечает огнём; Снаряжение −2
    .miss = заряд впустую, цель открывает огонь; Снаряжение −2
rally = Держать строй
    .strong = всем Стресс +1
    .weak = всем Стресс +1, затем себе Стресс −2
    .miss = слова звучат фальшиво, Стресс −1

## Weapons and items

weapon-pistol = Пистолет
weapon-carbine = Карабин
weapon-rifle = Автомат
weapon-shotgun = Дробовик
weapon-machine-gun = Пулемёт
weapon-long-rifle = Снайперская винтовка
weapon-launcher = Гранатомёт
weapon-knife = Нож
weapon-arc-lance = Дуговое копьё
item-medkit = Аптечка
item-shovel = Сапёрная лопата

## Enemies

enemy-gleaner = Сборщик
enemy-lurker = Тихоход
enemy-wasp = Дрон-оса
enemy-bulwark = Панцирник
enemy-cantor = Певчий
enemy-thralls = Лунатики
weapon-needler = Игломёт
weapon-hooks = Крючья
weapon-strobe = Стробоскоп
weapon-mortar = Шлакомёт
weapon-song = Песнь
weapon-tools = Ломы
loot-needler = Разряженный игломёт
loot-hide = Шкура-хамелеон
loot-cell = Энергоячейка
loot-plate = Пластина панциря
loot-organ = Голосовой орган
loot-scrap = Списанная рация

## Scenarios

scenario-first-contact = Первый контакт
first-contact-briefing = В 03:10 что-то село за молочной фермой у Красного Ручья, и звонок фермера оборвался на полуслове. Две тощие фигуры загоняют коров в кольцо света. Остановите их и привезите всё, что они обронят. Собаки почему-то лают на амбар.
cover-tractor = Трактор
cover-wall = Каменная ограда
scenario-groundwork = Закладка Базы
groundwork-briefing = Совет выделяет вам заброшенный карьер, четырёх сотрудников, один отряд и месяц на первые результаты. Выберите Командира, решите, что строить первым, и оставьте запас на лечение раненых.
empty-base = База пока пуста. Мастер наполняет её со своей ширмы: «{ move-change-resources }», «{ move-add-project }», «{ move-add-staff }».
plan-depot = Ночная смена
    .briefing = Ночная смена товарной станции третьи сутки не уходит домой. Люди что-то грузят — в ногу и с закрытыми глазами.
cover-sleepers = Штабель шпал
cover-wagon = Товарный вагон

## The starter base

staff-surgeon = Доктор Окафор
staff-medic = Фельдшер Линдквист
staff-accountant = Мадам Батист
staff-sergeant = Сержант Дуда
squad-flint = Отряд «Кремень»
task-sample = Изучить тело пришельца
project-radar = Радарная мачта
    .result = База видит посадки по всему региону.
project-autopsy = Первое вскрытие
    .result = В лаборатории знают, где у Сборщика сердце.
project-vests = Композитные жилеты
    .result = Мастер может выдать каждому оперативнику 1 Броню.
project-signal = Расшифровка сигнала
    .result = Гул перед каждой посадкой оказывается перекличкой.
project-witnesses = Опрос очевидцев
    .result = Трое незнакомых людей описывают один и тот же серый фургон.
project-audit = Ревизия поставок
    .result = База перестаёт дважды платить за солярку.
project-range = Стрельбище
    .result = Отрядам есть где тренироваться по ночам.
project-airlift = Транспортный вертолёт
    .result = Целый отряд успевает к месту посадки за час.
project-academy = Связи в академии
    .result = Лучшие выпускники первыми узнают о Базе.
project-treaty = Региональный договор
    .result = Ещё два правительства платят свою долю.
