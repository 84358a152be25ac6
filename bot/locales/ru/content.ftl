## Faults in a file

content-fault = { $place }: { $cause }
content-unknown-key = Ключа «{ $typed }» нет. Ближайший — «{ $nearest }».
content-unknown-name = «{ $typed }» не найдено. Ближайшее — «{ $nearest }».
content-none = «{ $typed }» не найдено, и ничего подобного в кампании нет.
content-same-key = Этот ключ задан дважды, в разном написании.
content-missing = Это нужно указать.
content-at-least = Нужно не меньше { $limit }.
content-at-most = Нужно не больше { $limit }.
content-above = Нужно больше { $limit }.
content-below = Нужно меньше { $limit }.
content-too-long = Слишком длинно: предел — { $limit }.
content-too-short = Слишком коротко: длина должна быть не меньше { $limit }.
content-bad-id = Идентификатор — это буквы, цифры и дефисы, не больше { $limit } знаков.
content-one-of = Допустимые значения: { $choices }.
content-not-whole = Нужно целое число.
content-not-number = Нужно число; дробная часть пишется через точку.
content-not-flag = Нужно true или false.
content-not-text = Нужен текст в кавычках.
content-not-list = Нужен список в квадратных скобках.
content-not-table = Нужна таблица из ключей и значений.
content-unfit = «{ $typed }» здесь не подходит.
content-syntax = Строка { $line }, столбец { $column } — не TOML: «{ $text }». Текст берётся в прямые кавычки, как и ключ с пробелами или русскими буквами.
content-not-toml = Строка { $line }, столбец { $column } — не TOML: «{ $text }». В строке пишут одну пару «ключ = значение» или один [заголовок], а список выше должен быть закрыт.
content-odd-character = Строка { $line }, столбец { $column }: недопустимый здесь символ { $character }: «{ $text }». Удалите его или замените обычным пробелом либо дефисом.
content-no-value = Строка { $line }: после «=» нет значения: «{ $text }». Впишите его или удалите строку.
content-decimal-comma = Строка { $line }, столбец { $column }: запятых в числе не ставят, а дробную часть пишут через точку: «{ $text }».
content-unclosed = Строка { $line }, столбец { $column }: перед этим местом не хватает запятой или закрывающей скобки: «{ $text }».
content-backslash = Строка { $line }, столбец { $column }: обратную косую черту в тексте нужно удваивать: «{ $text }».
content-open-braces = Строка { $line }: фигурные скобки должны закрываться на той же строке: «{ $text }».
content-archive = Это архив или документ, а не текст. Экспорт загружается командой /campaign import.
content-twice = Строка { $line }, столбец { $column } задаёт то, что уже задано: «{ $text }».
content-unfinished = Строка { $line }: текст обрывается посреди значения — не закрыта кавычка или скобка.
content-not-utf8 = Файл не в кодировке UTF-8. Пересохраните его в UTF-8.
content-empty = В файле ничего нет.
content-too-big = Файл слишком большой: предел — { $limit } КБ.
content-long-line = Строка { $line } слишком длинная: предел — { $limit } знаков.
content-too-deep = Слишком глубокая вложенность таблиц и списков: предел — { $limit }.
content-too-many = Слишком много значений: предел — { $limit } на файл.
content-kilobytes = Объём своих материалов в килобайтах
content-other-ruleset = Этот файл — для правил «{ $typed }», а кампания идёт по правилам { $actual }.
content-unsupported = Эти правила не принимают файлы с материалами.

## The GM's screens

content-added = Материалы добавлены
content = Материалы
content-intro = Загрузите файл TOML, чтобы добавить миссии, шаблоны и прочее, или правьте записи по одной. Запись с уже занятым идентификатором заменяет прежнюю. У тех, кто уже в игре, ничего не меняется.
content-kind = Добавить, изменить или скопировать запись
content-new = Добавить запись
content-sample = Скачать файл-образец
content-whole = Всё, что есть в кампании
content-upload = Загрузить файл
content-file = Файл TOML
content-id = Идентификатор: новый создаст новую запись
content-definition = Описание
content-long-thing = Эта запись не помещается в форму. Вот она файлом: исправьте его и загрузите.
content-id-taken = Идентификатор «{ $id }» уже занят записью «{ $name }». Выберите другой или откройте прежнюю запись, чтобы изменить её.
