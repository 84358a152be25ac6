kind-missions = Задания
kind-templates = Профили
kind-weapons = Оружие
kind-powers = Психосилы

file-not-for-melee = У рукопашного оружия этого не бывает.
file-needs-range = Стрелковому оружию нужна дальность.
file-blast-and-template = У оружия либо взрыв, либо шаблон.
file-fixed-stat = Психосила не меняет w и armour. Чтобы лечить раны, задайте heals.
file-bad-shield = Пси-щит задаётся нужным броском: от 2 до 6.
file-needs-shots = Атакующей психосиле нужны и shots, и strength.
file-needs-stat = Этому профилю нужна эта характеристика, не меньше 1.
file-bad-letter = Метка на карте — одна или две буквы или цифры.
file-same-letter = Буква { $letter } уже занята другим элементом.
file-two-transports = Транспорт на задании только один.
file-needs-device = Открывать может только элемент с device = true.
file-in-wall = Это место внутри стены: { $piece }.
file-bad-position = Нужны два числа, дюймы вправо и вниз, например [12, 7].
file-no-piece = В этом месте нет ни одного элемента местности.
file-on-a-model = База задевает модель № { $number } из этого списка.
file-hidden-friend = В засаде может быть только пришелец.
file-box-or-points = У элемента должно быть что-то одно: box или points.
file-angle-of-points = Повернуть можно только box. Укажите точки там, где они должны оказаться.
file-bad-polygon = Нужны три угла или больше, по порядку обхода, и стороны не должны пересекаться.
file-too-many-corners = Углов у всех элементов вместе — не больше { $limit }. У box их 4.
file-no-top = Лестнице нужен элемент wall с высотой и площадкой шире 1″.
