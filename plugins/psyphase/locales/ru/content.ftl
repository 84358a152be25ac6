## The ruleset and its scenarios

ruleset-psyphase = Психофаза
    .help = Стычка на столе, где всё меряется в дюймах. В ходу каждой стороны четыре фазы: движение, психофаза, стрельба, рукопашная. На табло — кнопки текущей фазы, у каждого варианта — его шансы. Нечего делать — пасуйте, можно сразу до конца хода. Когда Чужие применяют психосилу, псионики поблизости заявляют кубы на блокировку. Раны сеют панику. Пока вас нет, за вас играют постоянные приказы.
scenario-first-contact = Первый контакт
    .briefing = За фермой что-то упало в стерню, и собаки с тех пор не лают, а шепчут. Зачистите поле. Поглядывайте на амбар.
scenario-pumping-station = Насосная станция
    .briefing = Вода в городе стала тёплой, а ночная смена не отвечает. Возьмите «Мула» и зачистите станцию. Ворота во двор открывает рычаг.

## Models

template-trooper = Стрелок
template-gunner = Пулемётчик
template-breacher = Штурмовик
template-seer = Медиум
template-warden = Страж
template-skulker = Шнырь
template-whisperer = Шептун
template-gloomwing = Мракокрыл
template-lancer = Копейщик
template-gravelback = Камнеспин
template-mule = Мул

## Weapons

weapon-carbine = Карабин
weapon-sidearm = Пистолет
weapon-chaingun = Пулемёт
weapon-launcher = Гранатомёт
weapon-maul = Шоковая кувалда
weapon-needler = Игломёт
weapon-arc-lance = Дуговое копьё
weapon-bile = Струя желчи

## Powers

power-spike = Пси-игла
power-hurl = Толчок
power-veil = Завеса
power-clarity = Ясность
power-mend = Исцеление
power-dread = Ужас
power-wither = Немощь
power-puppet = Марионетка

## Terrain

piece-transport = Транспорт
piece-fence = Забор
piece-bales = Тюки сена
piece-tractor = Трактор
piece-wreckage = Обломки
piece-wall = Стена
piece-door = Дверь
piece-gate = Ворота
piece-lever = Рычаг
piece-mud = Грязь
piece-pipes = Трубы
piece-crates = Ящики
piece-tank = Цистерна
piece-rubble = Завал
