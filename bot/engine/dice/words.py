"""The English and Russian words of a roll: those that are read, and those that cannot be a comment."""

import re

from bot.engine.text.labels import Refusal, say

MINUS = r"\-−‐‑‒–—―﹣－"
LETTER = r"[^\W\d_]"
_START, _END = rf"(?<!{LETTER})", rf"(?!{LETTER})"

_COUNTING = (
    "one two three four five six seven eight nine ten",
    "один два три четыре пять шесть семь восемь девять десять",
)
NUMBERS = {word: value for words in _COUNTING for value, word in enumerate(words.split(), 1)}
NUMBER = rf"(?:\d+|(?:{'|'.join(NUMBERS)}){_END})"
SIDES = rf"(?:\d+|%|[fф]{_END}|[fф](?=[kd][hl]|cs))"
SIGN = rf"(?:(?P<plus>[+＋➕]|{_START}(?:plus|плюс){_END})|[{MINUS}➖]|{_START}(?:minus|минус){_END})"
TIMES = rf"(?:[*×·⋅]|{_START}(?:[xх]|times|multiplied by|умножить на)(?= ?[\d(]))"

_HIGHEST = r"highest|best|(?:наи)?(?:больш|лучш|высш|старш)(?:ий|ие|их|его|ее)"
_LOWEST = r"lowest|worst|(?:наи)?(?:меньш|худш|низш|младш)(?:ий|ие|их|его|ее)"
SPOKEN_KEEP = re.compile(
    rf",? (?:keep|take|остав(?:ить|ь)|взять|(?P<drop>drop|отброс(?:ить|ь)|убрать|без))(?: the)?"
    rf"(?: (?P<count>{NUMBER}))? (?:(?P<high>{_HIGHEST})|{_LOWEST}){_END}(?: (?P<after>{NUMBER}))?",
    re.I,
)

_DIE = re.compile(rf"{_START}(?:(?P<count>\d+) ?)?[dдк](?P<sides>{SIDES})(?P<aces>!?)", re.I)
# Among other words, a bare "advantage" may be prose, as in "to gain advantage".
_ADVANTAGE = re.compile(
    rf"""(?:^|(?<=[\d)\]!])|(?=,?\ (?:[(\[]|with\ |w/|с\ ))|(?=,?\ (?:adv|dis|disadv|преим)\.?(?:$|\ ?[+-])))
    ,?\ ?(?P<bracket>[(\[])?(?:with\ |w/\ ?|at\ |с\ )?
    (?:(?P<high>adv(?:antage)?|преим(?:уществом?)?)|dis(?:adv(?:antage)?)?|помех(?:а|ой)){_END}\.?
    (?(bracket)[)\]])""",
    re.I | re.X,
)
_DOUBT = re.compile(rf"{_START}(?:no|not|without|if|unless|or|не|нет|без|если|или)$", re.I)

_LIKE_NOTATION = re.compile(
    rf"""^[(\[{{\ ]*(?:[\d+*×·⋅/÷^%!<>=≥⩾≤⩽)}},.{MINUS}]|$)
    | ^(?:[a-z]{{1,2}}\d|(?:[dдкkxх]|r[ro]?|c[sf])\ ?[\d<>=≥≤]|[dxхkre]$)
    | {_START}(?:[dдк]{SIDES}|(?:[dkp][hl]|cs|r[ro]){_END}|[kre]\d)
    | [+＋➕➖÷] | (?<!\w)[{MINUS}*×]\w""",
    re.I | re.X,
)
_RULE_WORD = re.compile(
    rf"""{_START}(?:
    plus|minus|add(?:ed|ing)?|subtract\w*|multipl(?:y|ied)|divided?|times|twice|thrice|squared
    |doubled?|tripled?|halved?|half(?![\ -]cover)|crit(?:ical)?|max(?:imum|imi[sz]ed?|ed)?|min(?:imum)?
    |(?:dis)?adv(?:antage)?|dis|super|elven|re-?roll\w*|explod\w+|ac(?:es|ing)|wild\ die|successes
    |highest|lowest|(?:best|worst|higher|lower|ace|(?:лучш|худш|больш|меньш)(?:ий|ие))(?=$|\ of|\ из)
    |(?:keep|drop|take)(?:\ the)?\ (?:high\w*|low\w*|best|worst|ones|{NUMBER})
    |(?:bonus|penalty|mod(?:ifier)?|бонус\w*|штраф\w*|модификатор\w*)\ {NUMBER}
    |плюс|минус|(?:при|до)бав(?:ить|ь)|вычесть|вычти|отн(?:ять|ими)|умнож\w+|(?:раз|по)дели(?:ть)?|пополам
    |дважды|трижды|вдвое|втрое|удво\w+|утро(?:ить|ен\w+)|половин[ау]|крит|критическ\w+|макс(?:имум)?|минимум
    |преим\w*|помех(?:а|и|ой|у)|переброс\w*|перекин\w+|взрывн(?:ой|ые)|взрывающ\w+|со\ взрыв\w+|успех(?:и|ов)
    |наи(?:больш|меньш|высш)\w+|(?:остав|отброс)\w+\ (?:{NUMBER}|{_HIGHEST}|{_LOWEST}|единиц\w*)
    ){_END}""",
    re.I | re.X,
)
_HARMLESS_NUMBER = re.compile(
    rf"""{_START}(?:
    (?:vs\.?|versus|against|dc|ac|tn|round|turn|против|сл|кд|сложность|раунд|ход)\ ?\d+
    |(?:at|vs\.?|against|по|против|(?:on|for|в|на|для)(?=\ (?-i:[A-ZА-Я])))
     (?:\ {LETTER}+){{1,2}}[\ {MINUS}]\d+
    |(?-i:[A-ZА-Я]+)\d+ | \d+(?:st|nd|rd|th|-[а-я]{{1,2}}){_END} | №\ ?\d+
    )""",
    re.I | re.X,
)
"""A target number, or part of a name: "vs 15", "at Gleaner 2", "M16"."""
_LAST_NUMBER = re.compile(rf"{_START}(?:{'|'.join(NUMBERS)})$", re.I)


def rule_word(words: str) -> str | None:
    """A word that asks for something to be done to the dice."""
    found = _RULE_WORD.search(words)
    return found[0] if found else None


def is_like_notation(words: str) -> bool:
    """Whether the words contain dice, a sign, or a number that may be a modifier."""
    rest = _HARMLESS_NUMBER.sub("", words)
    return bool(_LIKE_NOTATION.search(words) or _LAST_NUMBER.search(rest)) or any(map(str.isnumeric, rest))


def with_advantage_written_out(notation: str) -> str:
    """`d20+5 adv` as `2d20kh1+5`. It goes to the one d20, or else to the only die."""
    phrase = _ADVANTAGE.search(notation)
    if not phrase or _DOUBT.search(notation[: phrase.start()]):
        return notation
    rest = (notation[: phrase.start()] + notation[phrase.end() :]).strip()
    pools = list(_DIE.finditer(rest))
    pools = [pool for pool in pools if pool["sides"] == "20"] or pools
    # "2d20 adv" names both dice, but "2d6 adv" means different things in different games.
    if len(pools) != 1 or int(pools[0]["count"] or 1) not in ((1, 2) if pools[0]["sides"] == "20" else (1,)):
        raise Refusal(say("dice-advantage", word=phrase[0].strip(", ")))
    if second := _ADVANTAGE.search(rest):
        raise Refusal(say("dice-rule-word", word=second[0].strip(", ")))
    die = pools[0]
    pair = f"2d{die['sides']}{die['aces']}{'kh1' if phrase['high'] else 'kl1'}"
    return rest[: die.start()] + pair + rest[die.end() :]
