## Faults in a file

content-fault = { $place }: { $cause }
content-unknown-key = There is no key “{ $typed }”. The nearest is “{ $nearest }”.
content-unknown-name = There is no “{ $typed }”. The nearest is “{ $nearest }”.
content-none = There is no “{ $typed }”, nor anything else of its kind.
content-same-key = This key is given twice, in different spellings.
content-missing = This is required.
content-at-least = It must be at least { $limit }.
content-at-most = It must be at most { $limit }.
content-above = It must be above { $limit }.
content-below = It must be below { $limit }.
content-too-long = It is too long: the limit is { $limit }.
content-too-short = It is too short: its length must be at least { $limit }.
content-bad-id = An id is up to { $limit } letters, digits and hyphens.
content-one-of = It must be one of: { $choices }.
content-not-whole = It must be a whole number.
content-not-number = It must be a number, with a point before any decimals.
content-not-flag = It must be true or false.
content-not-text = It must be text, in quotes.
content-not-list = It must be a list, in square brackets.
content-not-table = It must be a table of keys and values.
content-unfit = “{ $typed }” does not fit here.
content-syntax = Line { $line }, column { $column } is not TOML: “{ $text }”. Text needs straight quotes around it, and so does a key with spaces or Russian letters.
content-not-toml = Line { $line }, column { $column } is not TOML: “{ $text }”. A line holds one “key = value” or one [heading], and a list above it must be closed.
content-odd-character = Line { $line }, column { $column } has a character that TOML does not take there, { $character }: “{ $text }”. Delete it, or type a plain space or hyphen in its place.
content-no-value = Line { $line } has no value after its “=”: “{ $text }”. Fill it in, or delete the line.
content-decimal-comma = Line { $line }, column { $column }: a number has no comma in it, and a point before any decimals: “{ $text }”.
content-unclosed = Line { $line }, column { $column }: a comma or a closing bracket is missing before this place: “{ $text }”.
content-backslash = Line { $line }, column { $column }: a backslash in text must be written twice: “{ $text }”.
content-open-braces = Line { $line }: curly brackets must close on the line where they open: “{ $text }”.
content-archive = The file is an archive or a document, not text. An export goes to /campaign import.
content-twice = Line { $line }, column { $column } sets something that is already set: “{ $text }”.
content-unfinished = Line { $line }: the text ends in the middle of a value, so a quote or a bracket is not closed.
content-not-utf8 = The file is not UTF-8 text. Save it again with the encoding UTF-8.
content-empty = The file has nothing in it.
content-too-big = The file is too big: the limit is { $limit } KB.
content-long-line = Line { $line } is too long: the limit is { $limit } characters.
content-too-deep = Too many tables and lists inside one another: the limit is { $limit }.
content-too-many = Too many values: the limit is { $limit } in one file.
content-kilobytes = Kilobytes of a campaign's own content
content-other-ruleset = The file is for “{ $typed }”, and this campaign uses { $actual }.
content-unsupported = This ruleset takes no content files.

## The GM's screens

content-added = Content added
content = Content
content-intro = Upload a TOML file to add missions, templates and the rest, or edit one thing at a time. Something with an id that is already here replaces it. Units in play keep what they have.
content-kind = Add, edit or copy one thing
content-new = Add a new one
content-sample = Download a file to start from
content-whole = Everything in this campaign
content-upload = Upload a file
content-file = A TOML file
content-id = Id: change it to make a new thing
content-definition = Definition
content-long-thing = This one is too long for a form, so here it is as a file to edit and upload.
content-id-taken = “{ $name }” already has the id “{ $id }”. Give the new one another id, or open the old one to change it.
