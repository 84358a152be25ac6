## The report

rehearsal-title = Rehearsal: { $name }
rehearsal-chance = **Chance to win: { $chance }** ± { $margin }%
rehearsal-easy = { $bar } An easy mission
rehearsal-fair = { $bar } A fair fight
rehearsal-hard = { $bar } A hard mission
rehearsal-deadly = { $bar } Nearly hopeless
rehearsal-runs = { $runs } { $runs ->
    [one] run
   *[other] runs
}
rehearsal-squad = squad of { $count }
rehearsal-difficulty = difficulty: { $difficulty }
rehearsal-stalled = ⚠️ Runs that got stuck, and count as not won: { $count }
rehearsal-decimal = { $whole }.{ $fraction }
rehearsal-rounds = **Rounds:** { $mean } on average, usually { $usual }
rehearsal-falls = **Operatives down:** { $mean } on average
rehearsal-deaths = **Deaths:** { $mean } on average; all come home in { $share } of runs
rehearsal-harm = **Who does the harm**
rehearsal-dying = **Chance to die**
rehearsal-losses = **How it is lost**
rehearsal-objectives = **Objectives achieved**
rehearsal-row = { $share } · { $name }
rehearsal-run = { $name }, rehearsal { $number }

## The picture

rehearsal-map-key = In red: times an operative fell, in { $runs } { $runs ->
    [one] run
   *[other] runs
}
rehearsal-map-start = At the start: ● squad, ◆ enemy
rehearsal-grid-shade = The brighter a cell, the more wounds
rehearsal-round = Round
rehearsal-ends = Runs, by their last round
rehearsal-ends-won = ■ won
rehearsal-ends-lost = ■ lost

## The GM's screens

rehearse = Rehearse
rehearsal-intro =
    How hard is a mission? The bot plays both sides { $runs } times, with your squad as it stands. Only you see the report, and nothing in the campaign changes.

    It stops after { $minutes } minutes, and reports on the runs that it has played.
rehearsal-after-withdrawing = For a planned mission, the squad first withdraws from the present one, with its wounds.
rehearsal-present = From the present position
rehearsal-planned = A planned mission…
rehearsal-nothing = There is no mission to rehearse. Add one under Campaign → Content.
rehearsal-no-squad = There is no squad to rehearse with yet. Somebody must join first.
rehearsal-unsupported = This ruleset has no rehearsals.
rehearsal-progress = { $bar } { $done } of { $runs } runs
rehearsal-progress-note = The table can play on meanwhile. The report will appear here.
rehearsal-cancel = Cancel
rehearsal-cancelled = The rehearsal is cancelled.
rehearsal-none-running = No rehearsal is running.
rehearsal-running = This campaign has a rehearsal running already. Wait for it, or cancel it.
rehearsal-busy = The bot is running as many rehearsals as it can. Try again in a few minutes.
rehearsal-too-slow = No run was finished in { $minutes } minutes, so the rehearsal was stopped. Try again later, or with fewer units.
rehearsal-interrupted = The bot is restarting, so the rehearsal was stopped. Try again in a minute.
rehearsal-cut-short = Time ran out after { $done } of { $runs } runs.
rehearsal-footer = The bot played the squad; your players may do better or worse.
rehearsal-read-win = Read a typical win
rehearsal-read-loss = Read a typical loss
rehearsal-chronicle = Run { $number }, round by round, as the players would have seen it. Download the file and open it in a browser.
rehearsal-forgotten = This rehearsal is no longer kept. Rehearse again to read a run.
rehearsal-again = Rehearse again

## The command line

rehearsal-no-ruleset = There is no ruleset "{ $typed }" with rehearsals: choose from { $known }.
rehearsal-no-mission = "{ $typed }" is neither a file nor a built-in mission: choose from { $known }.
rehearsal-file-empty = { $file } has no mission in it.
rehearsal-which-mission = Choose the mission with --id, from: { $known }.
rehearsal-cannot-read = Cannot read { $file }: { $cause }.
rehearsal-cannot-write = Cannot write { $file }: { $cause }.
rehearsal-worker-died = The rehearsal was stopped: a worker process died, or took over { $seconds } seconds on one run.
