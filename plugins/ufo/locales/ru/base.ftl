## Resources

status-base = База · месяц { $month }, Глобальный Ход { $turn }/15
cannot-pay = Нужно Ресурсов: { $cost }, а на Базе — { $resources }.
ledger-posted = 💰 { $amount }: { $reason } (остаток { $resources })
reason-supply = запас для миссии «{ $mission }»
reason-returned = неизрасходованный запас
reason-infirmary = лечение, { $name }
mixed-lot = Сборная партия

## The infirmary

admitted = 🏥 { $stay }
stay-unpaid = { $name } ждёт: лечение стоит { $cost }, а Ресурсов не хватает
stay-surgery = { $name }: сначала { $operations } { $operations ->
        [one] успешная операция
        [few] успешные операции
       *[other] успешных операций
    }, затем { $turns } { $turns ->
        [one] Ход
        [few] Хода
       *[other] Ходов
    } в палате
stay-until = { $name }: выписка в конце Хода { $turn }{ $months ->
        [0] { "" }
        [1] { " " }следующего месяца
       *[other] { " " }через { $months } мес.
    }
in-infirmary = { $name } в лазарете.
bed-choice = { $name }: лёгкое ранение. Лечь в лазарет на 1 Ход за 1 Ресурс или остаться в строю?
move-take-bed = Лечь в лазарет
    .help = Вылечить лёгкое ранение за 1 Ход и 1 Ресурс
move-stay-on-duty = Остаться в строю
    .help = Не лечиться, чтобы работать или лететь на миссию
move-go-to-infirmary = Обратиться в лазарет
    .help = Вылечить рану, с которой вы остались в строю
    .words = лазарет
takes-bed = { $name } ложится в лазарет
stays-on-duty = { $name } остаётся в строю
