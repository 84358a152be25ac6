value-now = Сейчас { $value }
bad-value = { $what } — допустимые значения: { $allowed }.
switch-is-on = Сейчас есть и будет снято
