value-now = Now { $value }
bad-value = { $what } can be: { $allowed }.
switch-is-on = Has it now: this takes it away
