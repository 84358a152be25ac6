"""What every screen is made from: a campaign as one user sees it, in one language."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from bot.engine.display import markdown
from bot.engine.display.drawing import Drawing, for_table
from bot.engine.display.events import Block
from bot.engine.moves.declaration import By, Move
from bot.engine.text.catalogue import Catalogue, Translator
from bot.engine.text.labels import Gender, Label, Language, Text, say
from bot.screens.controls import Verb, move_id, page_id
from bot.screens.screen import MENU_LENGTH, Button, Item, Menu, Style, batched, pages
from bot.snapshot import Snapshot

CHANNEL = 0
"""The user id that stands for everyone."""

_MARKUP = re.compile(
    r"""[\\*_~|`\[<]               # anywhere
    | :(?=//|\w+:)                 # a link or an emoji
    | @(?=everyone|here)
    | ^[#>] | ^[+-](?=[ #])        # a heading, a quote or a list
    | (?<=^\d)\.(?=[ ]) | (?<=^\d\d)\.(?=[ ])
    """,
    re.MULTILINE | re.VERBOSE,
)


def quote(words: str) -> str:
    """A user's words, as Markdown that shows them just as they were typed."""
    return _MARKUP.sub(r"\\\g<0>", words)


class Renderer:
    """Renders labels, blocks and links in one language. It needs no campaign."""

    def __init__(
        self,
        catalogue: Catalogue,
        language: Language,
        *,
        genders: Sequence[tuple[Label, Gender]] = (),
        strict: bool = False,
    ) -> None:
        """Unless `strict`, a message that cannot be rendered is replaced, and the rest is still shown."""
        self.markdown = Translator(
            catalogue, language, quote, name_of=self.name_of, genders=genders, strict=strict
        )
        """Translates for an embed, escaping users' words."""
        self.plain = Translator(catalogue, language, name_of=self.name_of, genders=genders, strict=strict)
        """Translates for a control or a footer, where Markdown is not read."""

    def name_of(self, user: int) -> Label:
        """Phones often show a mention in an embed as a bare number, so embeds hold names."""
        return say("former-member")

    def lines(self, blocks: Iterable[Block]) -> list[str]:
        return list(markdown.lines(self.markdown, blocks))

    def link(self, label: Label, page: str, *args: str | int, style: Style = Style.PLAIN) -> Button:
        return Button(self.plain(label), page_id(page, *args), style)

    def page_buttons(self, page: int, count: int, name: str, *args: str | int) -> list[Button]:
        """Buttons for the pages next to this one. The page's number is the control's last argument."""
        return [self.link(label, name, *args, at) for at, label in adjacent_pages(page, count)]

    def paginate(
        self, lines: Iterable[str], page: str, name: str, *args: str | int
    ) -> tuple[str, list[Button]]:
        """One page of some lines, and the buttons that turn it."""
        texts = pages(lines)
        at = clamp_page(page, texts)
        return texts[at], self.page_buttons(at, len(texts), name, *args)

    def paged_menu(
        self, label: Label, items: Sequence[Item], page: str, name: str, *args: str
    ) -> tuple[Menu, list[Button]]:
        """One page of a long menu, and the buttons to its other pages."""
        menus = batched(items, MENU_LENGTH)
        at = clamp_page(page, menus)
        return Menu(self.plain(label), menus[at]), self.page_buttons(at, len(menus), name, *args)


class ScreenContext(Renderer):
    def __init__(
        self, snapshot: Snapshot, user: int, language: Language, now: int, *, strict: bool = False
    ) -> None:
        self.snapshot = snapshot
        self.rules = snapshot.rules
        self.table = snapshot.campaign.table
        self.viewer = snapshot.viewer(user)
        self.now = now
        super().__init__(self.rules.catalogue, language, genders=list(self.viewer.genders()), strict=strict)

    @classmethod
    def public(cls, snapshot: Snapshot, now: int, *, strict: bool = False) -> "ScreenContext":
        return cls(snapshot, CHANNEL, snapshot.campaign.table.language, now, strict=strict)

    def name_of(self, user: int) -> Label:
        return self.table.name_of(user)

    def start(self, move: Move, given: Mapping[str, str] | None = None, style: Style = Style.PLAIN) -> Button:
        """A button that lasts the whole round, so its id does not change each time its message does."""
        control = move_id(Verb.START, move, self.snapshot.campaign.began, given or {})
        return Button(self.plain(move.label), control, style)

    def step(self, verb: Verb, move: Move, given: Mapping[str, str], **details: Any) -> str:
        """The id of a control that acts once. `details` are those of `move_id`."""
        began = self.snapshot.campaign.began if move.timely else None
        return move_id(verb, move, self.snapshot.row.version, given, began=began, **details)

    def button(self, name: str, style: Style = Style.MAIN, label: Label = "", /, **given: str) -> Button:
        """A move's button that acts once."""
        move = self.rules.moves[name]
        return Button(self.plain(label or move.label), self.step(Verb.PICK, move, given), style)

    def gm_link(self) -> Button:
        """With the bot as GM, it leads to the organiser's screen."""
        return self.link(say("organiser-screen" if self.table.bot_is_gm else "gm-screen"), "gm")

    def map(self, view: Any) -> Callable[[], Drawing | None] | None:
        """A function that draws the map. Drawing can be slow, so it is called later, in a thread."""
        return partial(self.drawing, view) if self.rules.draws else None

    def drawing(self, view: Any) -> Drawing | None:
        drawing = self.rules.picture(view)
        return drawing and for_table(drawing, self.plain, self.table.portrait_of)

    def turn_link(self) -> list[Button]:
        """The button for `/turn`, in a ruleset that suggests turns."""
        is_offered = "play-turn" in self.rules.moves and not self.table.is_archived
        return [self.link(say("my-turn"), "turn", style=Style.GO)] * is_offered

    def main_buttons(self) -> Sequence[Button]:
        """The buttons for the commonest moves, and "All moves"."""
        viewer = self.viewer
        moves = [m for m in self.rules.buttons if m.by is not By.GM and viewer.is_time_for(m)]
        moves.sort(key=lambda move: not move.only_without_gm)
        moves = [m for m in moves if not (m.any_unit and viewer.status.opponents_turn)][:4]
        buttons = [self.start(move, style=Style.PLAIN if at else Style.MAIN) for at, move in enumerate(moves)]
        return [*buttons, self.link(say("all-moves"), "panel")]


def adjacent_pages(page: int, count: int) -> list[tuple[int, Text]]:
    """The numbers of the pages before and after this one, with their buttons' labels."""
    near = (page - 1, "previous-page"), (page + 1, "next-page")
    return [(at, say(key, page=at + 1, count=count)) for at, key in near if 0 <= at < count]


def clamp_page(page: str | int, items: Sequence[object]) -> int:
    """A page number, limited to the pages that exist now."""
    return max(0, min(int(page or 0), len(items) - 1))
