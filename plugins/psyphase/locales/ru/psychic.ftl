## Manifesting

pool-of = { $name }, пул кубов
pool-level = за уровень
pool-extra = за способности
casts = { $name }: «{ $power }» → { $target }
casts-on-self = { $name }: «{ $power }» на себя
psychic-test = Психотест (4+, цена { $cost })
manifests = { $charges } { $charges ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }, **успех**
fizzles = { $charges } { $charges ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }, провал
power-works = ✨ «{ $power }» → **{ $name }**: { $effect }.
power-wasted = «{ $power }» пропадает впустую.
control-ends = **{ $name }** выходит из-под контроля.
odds-usual = { $count } { $count ->
        [one] куб
        [few] куба
       *[many] кубов
    }: успех { $chance }, без перегрузки { $safe }
odds-overload = на психотест · без перегрузки { $safe }
odds-opposed = могут блокировать: { $names }
no-target = сейчас нет цели

## Mind Overload

overload = ⚡ **Перегрузка сознания**
overload-1 = на грани выгорания: рана, а при провале лидерства — смерть
overload-2 = рана, и психосила под запретом до конца задания
overload-3 = перерасход энергии: рана и потеря кубов
overload-4 = рана
overload-5 = лёгкая перегрузка: рана при провале лидерства
overload-6 = обуздание высоких энергий: рана при провале лидерства
overload-drain = Перерасход, д3
dice-lost = −{ $count } из пула
surge = Обуздание высоких энергий
surge-means = ✨ Fleshbane, Armourbane, Smash и пси-щит 3++ до своей следующей психофазы.

## Deny the Witch

denial-opens = **Блокируем?** Нужно погасить { $charges } { $charges ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }.
denial-hand = { $name }: { $pool } { $pool ->
        [one] куб
        [few] куба
       *[many] кубов
    }, гасит на { $need }+
denial-hopeless = Зарядов слишком много: на блокировку не хватит и всех кубов.
denial-question = «{ $power }» → { $target }: нужно погасить { $charges } { $charges ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }. { $name } гасит на { $need }+. Сколько кубов?
denial-waits = ⏳ «{ $power }» → { $target }, { $charges } { $charges ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }. Шанс блокировки пока { $chance }. Ждём ответа: { $names }.
own-power-waits = ⏳ «{ $power }» → { $target }, { $charges } { $charges ->
        [one] заряд
        [few] заряда
       *[many] зарядов
    }. Шанс, что сработает, пока { $chance }. Ждём ответа: { $names }.
commits = { $name } { $count ->
        [0] не тратит кубы
        [one] заявляет { $count } куб
        [few] заявляет { $count } куба
       *[many] заявляет { $count } кубов
    }: «{ $power }»
denial-title = Блокировка: «{ $power }» → { $target }
to-deny = { $name }, блокировка { $need }+
bonus-psyker = псионик
bonus-level = пси-уровень выше
bonus-will = шлем пси-защиты
bonus-other = прочие бонусы
cancels = { $count ->
        [0] не гасит ничего
        [one] гасит { $count } заряд
        [few] гасит { $count } заряда
       *[many] гасит { $count } зарядов
    }
denied = 🛡 **Психосила «{ $power }» заблокирована.**
not-denied = Блокировка не удалась: погашено { $cancelled } из { $charges }.
