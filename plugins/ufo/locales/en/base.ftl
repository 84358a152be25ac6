## Resources

status-base = The base · month { $month }, Global Turn { $turn }/15
cannot-pay = That takes { $cost } { $cost ->
        [one] Resource
       *[other] Resources
    }, and the base has { $resources }.
ledger-posted = 💰 { $amount }: { $reason } (balance { $resources })
reason-supply = supply for “{ $mission }”
reason-returned = unused supply
reason-infirmary = treatment for { $name }
mixed-lot = Mixed lot

## The infirmary

admitted = 🏥 { $stay }
stay-unpaid = { $name } waits: treatment costs { $cost }, which the base cannot pay
stay-surgery = { $name } needs { $operations } successful { $operations ->
        [one] operation
       *[other] operations
    }, then { $turns } { $turns ->
        [one] turn
       *[other] turns
    } in bed
stay-until = { $name }: discharged at the end of turn { $turn }{ $months ->
        [0] { "" }
        [1] { " " }of next month
       *[other] , { $months } months on
    }
in-infirmary = { $name } is in the infirmary.
bed-choice = { $name } is lightly hurt: a bed for 1 turn and 1 Resource, or stay on duty?
move-take-bed = Take a bed
    .help = Heal a light wound in 1 turn, for 1 Resource
move-stay-on-duty = Stay on duty
    .help = Keep the wound, and stay free to work or fight
move-go-to-infirmary = Go to the infirmary
    .help = Have a wound treated that you have been walking with
    .words = infirmary
takes-bed = { $name } takes a bed
stays-on-duty = { $name } stays on duty
