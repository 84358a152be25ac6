## Resources

status-base = The base · month { $month }, Global Turn { $turn }/15
cannot-pay = That takes { $cost } { $cost ->
        [one] Resource
       *[other] Resources
    }, and the base has { $resources }.
ledger-posted = 💰 { $amount }: { $reason } (balance { $resources })
reason-supply = supply for “{ $mission }”
reason-bonus = beyond the call of duty
reason-returned = unused supply
reason-infirmary = treatment for { $name }
mixed-lot = Mixed lot
goods-pooled = The store is full, so these become one lot of the same worth: { $names }.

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
stay-until = { $name } leaves at the end of turn { $turn }{ $months ->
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
stay-no-surgeon = { $name } waits: there is no surgeon or medic to operate
discharged = 🏥 { $name } is discharged.
move-operate = Operate
    .help = Mind, for a medic. Forfeits rest; each after your first costs 1 Stress
    .words = surgery
move-order-surgery = Order an operation
    .help = Have a staff surgeon operate now. Each after their first costs them 1 Stress
    .surgeon = Surgeon
move-send-surgeon = Send a surgeon
    .help = Have a visiting surgeon operate once, at +2
move-waive-cost = Waive a treatment's cost
    .help = Treat a patient whom the base cannot pay for
move-ward-care = Ward care
    .help = Empathy. Restore 1 Stress to another; 10+ also cuts a turn. Forfeits rest
    .words = care, nurse
operates = { $name } operates on { $patient }
operation-by = { $name } operates on { $patient }
operation-result =
    .strong = a success
    .weak = a success
    .miss = it must be done again
cares = { $name } looks after { $patient }
care-by = { $name } looks after { $patient }
care-result =
    .strong = better, and a turn less in bed
    .weak = a little better
    .miss = no change
visiting-surgeon = A visiting surgeon
cost-waived = The cost of treating { $name } is waived
not-a-medic = Only a medic can operate.
no-surgeon = There is no surgeon on the staff.
no-cases = Nobody needs an operation.
none-unpaid = No patient waits for Resources.
none-in-need = Nobody needs care.
operated-already = { $name } has had an operation in this turn.
cared-already = { $name } has had care in this turn.

## The board and the ledger

the-base = The base
base-resources = 💰 Resources: **{ $resources }**{ $funding ->
        [0] { "" }
       *[other] { " " }· +{ $funding } a month
    }
base-no-commander = No Commander yet. To be one: { all-moves } → { group-command } → { move-take-command }.
base-all-done = ✅ Nobody is awaited: the Commander can end the turn.
base-operatives = Operatives
base-projects = Projects
base-infirmary = Infirmary
base-staff = Staff
base-squads = Squads
base-goods = Goods
base-tasks = Council tasks
doing-job = 🛠️ { $job }
doing-medicine = 🩺 medicine
doing-rest = 💤 resting
doing-bed = 🏥 in bed
books = Base ledger
books-title = The ledger, month { $month }
books-ideas = Projects not begun
books-finished = Finished projects
books-fallen = The fallen
ledger-opening = Opening balance: **{ $resources }**
ledger-earlier = Earlier entries: { $amount }
ledger-line = Turn { $turn } · { $amount } · { $reason }
ledger-closing = Balance: **{ $resources }**
ledger-totals = By account: { $accounts }
account-funding = Funding
account-council = Bonuses and fines
account-projects = Projects
account-infirmary = Infirmary
account-missions = Missions
account-market = Grey market
account-other = Other
reason-funding = the Council's funding
reason-market = the grey market
reason-saving = saved on “{ $project }”

## The global turn and the Council

move-end-turn = End the turn
    .help = For the Commander: let two days pass at the base
    .words = next turn, end turn, global turn
    .formula = Which turn
move-run-turns = Run several turns
    .help = Let turns pass until the first event
    .count = At most this many turns
turn-over = Global Turn { $turn }/15 is over
turns-over = Global Turns { $first }–{ $last }/15 are over
turn-formula = { $turn }/15 is over
council-title = The Council reviews month { $month }
council-record = Missions won: { $won }, lost: { $lost }. Projects finished: { $projects }.
council-chart = The chart shows Resources at the end of each turn.
month-begins = Month { $month }
ruling-council = The Council has the report on month { $month }. What does it say?
move-council-award = Council bonus or fine
    .help = Pay the base a bonus, or fine it
    .award = Which
    .amount = Resources
award-bonus = A bonus from the Council
award-fine = A fine from the Council
fine-unpaid = The base cannot pay the other { $rest }.
move-council-xp = XP from the Council
    .help = Give 1 XP for an excellent month
xp-council = the Council's bonus
everyone = Everyone
move-add-task = Add a Council task
    .help = Set a task, with its reward and its fine
    .name = Task
    .reward = Reward in Resources
    .fine = Fine in Resources
move-close-task = Close a Council task
    .help = Pay a task's reward, or take its fine
    .task = Task
task-set = The Council sets a task
task-line = 📌 { $name }: reward { $reward }, fine { $fine }
task-project = finish “{ $project }” before the next Council
task-lapses = 📌 The Council withdraws its task: { $name }
task-closed = Council task “{ $name }”: { $outcome }
task-end-done = Done
task-end-failed = Failed
no-tasks = The Council has set no task.

## Command

seat-commander = Commander
seat-deputy = Deputy
nobody-option = Nobody
commander-only = That is for the Commander or the deputy.
no-commander = That is for the Commander, and the seat is free. Pick “Take command”.
seat-taken = { $name } is the Commander.
move-take-command = Take command
    .help = Take the Commander's seat, if it is free
    .words = command
takes-command = { $name } takes command of the base
move-appoint = Appoint a Commander or deputy
    .help = Fill or clear the Commander's or the deputy's seat
    .seat = Seat
move-delegate = Delegate
    .help = Put an operative in charge of the guard, recruiting or the grey market
    .words = entrust
    .duty = Duty
delegated = { $duty }: { $name } is in charge
move-assign-department = Assign to a department
    .help = Keep an operative to one department's projects, besides building and repair
    .department = Department
any-department = Any department
posted-to = { $name } is assigned: { $department }
not-your-department = That is a project of another department: { $department }.
duty-guard = Guard duty
duty-recruit = Recruiting
duty-market = Grey market
duty-analyse = Analysis
duty-done = { $duty }: that has been done in this turn.
not-entrusted = { $duty } is for the Commander, or whoever it is delegated to.
analyse-only = Only the Commander can analyse the situation.
move-recruit = Recruit a specialist
    .help = Empathy, once a turn. 10+ finds skill +2, 7–9 skill +1
    .words = recruit
    .name = Name or speciality
recruits = { $name } looks for staff: { $job }
recruit-result =
    .strong = a first-rate specialist
    .weak = a sound specialist
    .miss = nobody suitable
move-hire = Standard channels
    .help = Take on staff of skill −1, with no roll
    .words = hire
    .name = Name or speciality
hires = { $name } hires through the standard channels
employed = Joins the staff: { $staffer }
post-surgeon = Surgeon
post-medic = Medic
post-accountant = Accountant
post-sergeant = Senior sergeant
post-lieutenant = Senior lieutenant
post-major = Major
post-specialist = Specialist
move-analyse = Analyse the situation
    .help = Mind, once a turn, by the Commander alone. Find ways to solve a problem
    .words = analyze
    .problem = The problem
analyse-result =
    .strong = clear ways forward
    .weak = a lead, and doubts
    .miss = a dead end
move-grey-market = Grey market
    .help = Empathy, once a turn, with an accountant. 10+ full price, 7–9 three quarters
    .words = sell
    .goods = Goods
market-result =
    .strong = sold at the full price
    .weak = sold at three quarters
    .miss = no sale
no-accountant = That takes an accountant on the staff.
no-goods = There are no goods to sell.

## Jobs

has-worked = { $name } has worked in this turn already.
too-tired = { $name } is too worn out for that.
is-resting = { $name } is resting already.
move-rest = Rest
    .help = Take no job in this turn, and regain 1 Stress at its end
    .words = relax
move-special-job = Special job
    .help = A job, for 1 Stress: a move for the base that the GM has given you
move-special-job-alone = Special job with no target
    .help = A job, for 1 Stress: a move for the base that is made on nobody else
rests = { $name } rests
rest-is-no-use = Below Stress { $least }, rest restores nothing: it takes ward care.
rested = 💤 Rested: { $names }
move-guard-duty = Guard duty
    .help = A job, for 1 Stress: make an incident in the night less likely
    .words = guard
    .how = How
watch-drill = Test the guards (Empathy)
watch-lead = Lead the watch (Perception)
guards-drill = { $name } tests the guards on the regulations
guards-lead = { $name } leads the watch
guard-result =
    .strong = +2 to tonight's watch
    .weak = +1 to tonight's watch
    .miss = the guards are no sharper
guard-is-theirs = { $name } is in charge of the guard.
night-watch = Night watch
night-quiet = a quiet night
night-incident = an incident
ruling-incident = The night watch of turn { $turn } had an incident. What happened?

## Projects

department-communications = Communications
department-intelligence = Intelligence
department-accounts = Accounts
department-soldiers = Soldiers and squads
department-laboratory = Laboratory
department-engineering = Engineering
department-construction = Construction
department-repair = Repair crew
department-air-force = Air force
department-recruitment = Recruitment
department-relations = Outside relations
project-terms = { $department } · { $cost } { $cost ->
        [one] Resource
       *[other] Resources
    } · { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
turns-left = { $turns } { $turns ->
        [one] turn
       *[other] turns
    } left
project-running = { $bar } **{ $name }** · { $department } · { $left }
project-proposed = ⏸️ { $name } · awaits approval · costs { $cost }
project-ideas = { $count } more can begin: { all-moves } → { move-propose }
project-begins = 🛠️ Work begins: { $name }, { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
project-done = ✅ Finished: **{ $name }**
funding-rises = Monthly funding rises to { $funding }.
repair-of = Repair: { $thing } ({ $owner })
move-propose = Propose a project
    .help = Ask the Commander to approve a project. It is not a job
    .words = request
proposes = { $name } proposes a project
spending-request = Approve { $cost } { $cost ->
        [one] Resource
       *[other] Resources
    } for “{ $name }”?
requested = Requested
move-approve = Approve a project
    .help = For the Commander: pay for a project and begin it
    .words = approve
move-shelve = Turn a request down
    .help = For the Commander: put a proposed project back on the shelf
move-grant-request = Grant
    .help = Pay for the project that is asked for, and begin it
move-refuse-request = Not now
    .help = Put the project that is asked for back on the shelf
project-approved = The Commander approves
project-shelved = Put off: { $name }
no-ideas = No project is waiting to begin.
no-requests = No request awaits approval.
no-projects = No project is under way. Propose one first.
move-work = Work on a project
    .help = A job, for 1 Stress: lead or assist a project, to cut its time or cost
    .words = lead, lend a hand
    .saving = What to cut
saving-time = Time
saving-cost = Cost
saves-time = Turns saved: { $strong } on 10+, { $weak } on 7–9
saves-cost = Resources back: { $strong } on 10+, { $weak } on 7–9
no-time-to-save = At least one turn must remain.
no-cost-to-save = No more of its cost can be saved.
nothing-to-save = { $name } cannot be made any quicker or cheaper.
works-by-order = ⏳ { $name } works on “{ $project }”, by standing orders.
works-on = { $name } works on “{ $project }”
work-result =
    .strong = fine work
    .weak = it helps
    .miss = nothing is gained
time-saved = { $saved } { $saved ->
        [one] turn
       *[other] turns
    } saved, { $left } left.
saving-too-small = The saving is too small to count.

## Squads

no-squads = The base has no squad.
move-form-squad = Form a squad
    .help = Add a squad of 5 to 60 soldiers
    .name = Name
    .headcount = Headcount
squad-formed = A new squad
squad-next-steps = It can go on missions once the Commander picks “{ move-assign-leader }”.
move-assign-leader = Assign a squad's leader
    .help = Put a squad under an operative, or an officer of high enough rank
    .leader = Leader
leads-squad = { $name } now leads { $squad }
rank-too-low = { $name } is too junior for this: { $size }.
move-train = Train a squad
    .help = A job, for 1 Stress. Strength: six marks give the squad +1, up to +3
    .words = drill
trains = { $name } trains { $squad }
train-result =
    .strong = two marks
    .weak = one mark
    .miss = no progress
fully-trained = { $name } has nothing more to learn.
