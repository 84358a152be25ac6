## Durations

times-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
times-hours = { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
times-minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
times-seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
times-parts = { $first } { $rest }

## Schedules

times-every = every { $duration }
    .minutes = { $count ->
        [1] every minute
       *[other] every { $count } minutes
    }
    .hours = { $count ->
        [1] every hour
       *[other] every { $count } hours
    }
    .days = { $count ->
        [1] every day
       *[other] every { $count } days
    }
    .weeks = every { $count } weeks
times-on = on { $days }
    .weekdays = weekdays
    .mon = Mondays
    .tue = Tuesdays
    .wed = Wednesdays
    .thu = Thursdays
    .fri = Fridays
    .sat = Saturdays
    .sun = Sundays
times-and = { $first } and { $last }
times-at = { $days } at { $times }
times-in-zone = { $rule } ({ $zone })
times-cron = cron { $cron }
    .minute = minute (0–59)
    .hour = hour (0–23)
    .day = day (1–31)
    .month = month (1–12)
    .weekday = weekday (0–7)

## Refusals

times-refused = { $cause } For example: { $example }.
times-example-schedule = “every 2 days at 20:00”, “Mondays and Thursdays at 9” or “every 36 hours”
times-example-duration = “24 hours”, “1d 12h” or “90 min”
times-example-until = “3 days”, “Friday” or “1 February 18:00”
times-example-zone = “Berlin”, “America/Chicago” or “UTC+3”

times-empty = Nothing was typed.
times-too-long = That is over the limit of { $limit } characters.
times-unknown-word = I do not understand “{ $word }” here.
times-unclear = I know those words, but not what they mean together.
times-bare-number = { $number } of what? Add minutes, hours or days.
times-duration-range = It must last from 1 minute to 1 year.
times-bad-time = I cannot read “{ $time }” as that time of day. Use 00:00 to 23:59.
times-morning-or-evening = “{ $time }” could be morning or evening. Add am or pm.
times-nth-weekday = That could count weeks, or weekdays within a month. Say “every 2 weeks on Friday at 18:00”.
times-no-days = Say on which days, or how often.
times-no-time = Say at what time on those days.
times-several-times = All the days share one list of times. Give it once, joined with “and”.
times-months = Months and years differ in length. Count in days or weeks, up to 5 years, or use cron for a day of the month.
times-too-often = A schedule can fire once a minute at most.
times-too-rare = That leaves a gap of over 5 years.
times-never = That date never comes, so the schedule would never fire.
times-weekdays-and-interval = Days of the week go only with a whole number of weeks.
times-time-and-interval = A time of day goes only with a whole number of days.
times-cron-fields = Cron has five fields (minute, hour, day, month, weekday), and that has { $count }.
times-cron-field = “{ $typed }” will not do as cron's { $field }.
times-past = That time has passed.
times-too-far = That is over a year ahead.
times-bad-date = There is no such date. With dots, the day comes before the month.
times-day-or-month = In “{ $date }” either number could be the month. Name the month.
times-zone-unknown = I know no time zone called “{ $typed }”.
times-zone-near = I know no time zone called “{ $typed }”. The nearest: { $nearest }.
times-zone-offset = No time zone keeps { $typed } all year. Name a city.
times-zone-ambiguous = { $typed } stands for more than one time zone: { $zones }. Name the one that you mean.
times-zones-differ = The schedule names { $named } and the timezone option names { $chosen }, and their clocks differ. Give only one of them.
