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
scenario-fuel-depot = Нефтебаза
    .briefing = У главного насоса нефтебазы Чужие греют яйцо. Доставьте его к транспорту. Во дворе полно бочек с горючим: граната подорвёт их, кто бы за ними ни прятался.
    .owners = Яйцо вздрагивает при вашем приближении. С востока идут его хозяева.
    .fire = Через двор, в сторону транспорта, ползёт ручеёк горящего топлива.
scenario-chapel = Часовня
    .briefing = Полдеревни прячется в крипте разрушенной часовни, а помощь придёт только на рассвете. Нападать будут со всех сторон. Не подпускайте Чужих к крипте.
    .second = На юго-западе что-то перебирается через могилы.
    .last = На востоке дрожит земля. Это их последние силы.
scenario-quarry-road = Дорога через карьер
    .briefing = «Мул» везёт запас крови для целой больницы, а единственная уцелевшая дорога идёт через карьер. Доведите его до выезда целым.
    .ambush = Со стен карьера сыплется щебень. Вас ждали.
piece-elevator = Элеватор
piece-shed = Сарай
piece-drums = Бочки с горючим
piece-ruin = Остатки стены
piece-graves = Могилы
piece-rock = Скала
piece-ledge = Уступ
place-aerial = Антенна
place-pump = Насос
place-crypt = Крипта
place-narrows = Теснина
place-road = Северный выезд
thing-egg = Яйцо
objective-guard-crypt = Охранять крипту до рассвета
objective-escort-mule = Провести «Мула»
