## The ruleset and its scenarios

ruleset-psyphase = Психофаза
    .help = Стычка на столе, где всё меряется в дюймах. В ходу каждой стороны четыре фазы: движение, психофаза, стрельба, рукопашная. На табло — кнопки текущей фазы, у каждого варианта — его шансы. Нечего делать — пасуйте, можно сразу до конца хода. Когда Чужие применяют психосилу, псионики поблизости заявляют кубы на блокировку. Раны сеют панику. Пока вас нет, за вас играют постоянные приказы.
scenario-first-contact = Первый контакт
    .briefing = За фермой что-то упало в стерню, и собаки с тех пор не лают, а шепчут. В амбаре пульсирует свет, посылая сигнал в небо. Погасите его и заставьте шептуна замолчать.
    .silence = Шёпот обрывается. Где-то вдалеке собака вспоминает, как лаять.
    .foragers = На дальнем краю поля шуршит стерня. Маяк позвал фуражиров обратно.
scenario-pumping-station = Насосная станция
    .briefing = Вода в городе стала тёплой, а ночная смена не отвечает. Возьмите «Мула», прорвитесь во двор и удерживайте задвижки, пока они не закроются. Ворота во двор открывает рычаг.
    .gate = Ворота со скрежетом отъезжают. В глубине двора кто-то колотит в окно диспетчерской.
    .drains = Задвижки с визгом приходят в движение, и из стоков что-то выбирается наружу.

## Objectives

place-beacon = Маяк
place-valves = Задвижки
place-office = Диспетчерская
person-engineer = Дежурный инженер
objective-silence-whisperer = Заставить Шептуна замолчать
objective-lose-nobody = Обойтись без потерь
objective-shut-valves = Удержать задвижки, пока они не закроются
objective-keep-mule = Сберечь «Мула»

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
piece-obstacle = Препятствие
piece-wall = Стена
piece-door = Дверь
piece-gate = Ворота
piece-lever = Рычаг
piece-mud = Грязь
piece-pipes = Трубы
piece-crates = Ящики
piece-tank = Цистерна
piece-rubble = Завал

## More missions

scenario-grain-elevator = Элеватор
    .briefing = За ночь из крыши элеватора выросла антенна, и теперь гудят все приёмники в районе. Её сторожа заняли высоту. Поднимитесь и снесите её.
    .flock = Гул антенны переходит в свист, и с севера ему отвечает хлопанье крыльев.
piece-elevator = Элеватор
piece-shed = Сарай
place-aerial = Антенна
