"""Asking for the rest of a move: its next pick, its settings, or its form."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from bot.engine.moves.choices import adjustable, form_fields, note_of, odds_of, odds_with
from bot.engine.moves.confirming import warning_digest
from bot.engine.moves.declaration import WHO, Param
from bot.engine.moves.draft import Draft
from bot.engine.moves.params import Flag, Number, Odds, Option, Pick, Someone, Words
from bot.engine.text.labels import Label, joined, percent, say
from bot.screens.context import Renderer, ScreenContext, adjacent_pages, clamp_page
from bot.screens.controls import Verb
from bot.screens.screen import (
    MENU_LENGTH,
    ROW_WIDTH,
    ROWS,
    Button,
    FieldKind,
    Form,
    FormField,
    Item,
    Menu,
    Row,
    Screen,
    Style,
    batched,
    clip,
    in_rows,
)

_MOST_BUTTONS = 10
_NAMES_LIMIT = 1000


def with_chance(renderer: Renderer, label: Label, odds: Odds | None) -> str:
    text = clip(renderer.plain(label), 72)
    return f"{text} · {percent(odds.chance)}" if odds and odds.chance is not None else text


def remark_on(odds: Odds | None) -> Label:
    """The warning comes first, as a phone shows only the start of a menu item's description."""
    return joined(_warning(odds), odds.detail if odds else None)


def _warning(odds: Odds | None) -> Label | None:
    return say("odds-warning", warning=odds.warning) if odds and odds.warning else None


class Picker:
    def __init__(self, ctx: ScreenContext, draft: Draft) -> None:
        self.ctx = ctx
        self.draft = draft
        self.move = draft.move

    def screen(self, focus: str = "", page: int = 0) -> Screen:
        """Ask for the missing pick, or the setting named by `focus`, or else for confirmation."""
        ctx, draft = self.ctx, self.draft
        settings = adjustable(draft)
        setting = next((p for p in settings if p.name == focus and isinstance(p.spec, Pick)), None)
        picking = setting or (draft.missing if draft.missing and _pick(draft.missing) else None)
        lines, rows, extras = list(self._chosen_lines()), list[Row](), list[Button]()
        if picking:
            lines.append(f"\n**{ctx.markdown(self._label(picking.name))}**")
            self._offer(picking, settings, page, lines, rows, extras)
        else:
            odds = odds_of(draft)
            lines += [ctx.markdown(line) for line in (odds.detail, _warning(odds)) if line] if odds else []
            verb = Verb.FORM if form_fields(self.move) else Verb.GO
            control = self._id(verb, confirmed=warning_digest(odds))
            style = Style.DANGER if odds and odds.warning else Style.GO
            extras.append(Button(with_chance(ctx, self.move.label, odds), control, style))
        if setting:
            extras.append(Button(ctx.plain(say("back")), self._id(Verb.SHOW)))
        else:
            self._add_settings(settings, rows, extras)
        screen = Screen(
            ctx.markdown(self.move.label), "\n".join(lines).strip(), [*rows, *in_rows(extras)][:ROWS]
        )
        if picking and (pick := _pick(picking)) and pick.typed and pick.on_map:
            screen.picture = ctx.map(draft.ask.view)
        return screen

    def form(self, typed: Mapping[str, str], confirmed: str = "") -> Form:
        fields = [self._field(param, typed.get(param.name, "")) for param in form_fields(self.move)]
        control = self._id(Verb.GO, {field.name: "" for field in fields}, confirmed=confirmed)
        return Form(self.ctx.plain(self.move.label), control, fields)

    def naming_form(self, name: str) -> Form:
        """A form for typing a pick. If the move has odds, they are shown before it is played."""
        field = FormField(name, self.ctx.plain(self._label(name)), True, _NAMES_LIMIT)
        is_awaited = self.draft.missing and self.draft.missing.name == name
        verb = Verb.PICK if is_awaited and not self.move.odds else Verb.SHOW
        return Form(self.ctx.plain(self.move.label), self._id(verb), [field])

    def _chosen_lines(self) -> Iterator[str]:
        ctx, draft = self.ctx, self.draft
        if draft.ask.prompt:
            yield ctx.markdown(draft.ask.prompt.question)
        for name, option in draft.picked.items():
            if name == WHO and (draft.ask.prompt or ctx.viewer.own == [option.id]):
                continue
            if name != WHO and name not in draft.values and option.id == draft.ask.actor:
                continue
            value = draft.ask.args.get(name)
            more = say("and-more", count=len(value) - 1) if isinstance(value, list) and value[1:] else None
            picked = joined(option.label, more, note_of(option))
            yield ctx.markdown(say("pair", name=self._label(name), value=picked))
        yield from (ctx.markdown(say("gm-waives", reason=reason)) for reason in draft.waived)

    def _offer(
        self,
        param: Param,
        settings: list[Param],
        page: int,
        lines: list[str],
        rows: list[Row],
        extras: list[Button],
    ) -> None:
        ctx, draft, pick = self.ctx, self.draft, _pick(param)
        assert pick
        options = draft.options if param is draft.missing else list(pick.options(draft.ask))
        verb = Verb.PICK if param is draft.missing else Verb.SHOW
        common = [option for option in options if not (option.rare or option.why_not)]
        if pick.many or len(common) > _MOST_BUTTONS:
            common = []
        buttons = []
        for option in common:
            odds = odds_with(ctx.viewer, draft, param, option)
            control = self._id(verb, {param.name: option.id})
            buttons.append(Button(with_chance(ctx, option.label, odds), control, Style.MAIN))
            if remark := joined(remark_on(odds), note_of(option)):
                lines.append(f"**{ctx.markdown(option.label)}** · {ctx.markdown(remark)}")
        rows += in_rows(buttons)
        shown = {option.id for option in common}
        others = sorted((o for o in options if o.id not in shown), key=lambda o: (bool(o.why_not), o.rare))
        if menus := batched(others, MENU_LENGTH):
            page = clamp_page(page, menus)
            placeholder = say("other-options") if common else self._label(param.name)
            # People fill in several menus in any order, so a choice in one of them never makes the move.
            if any(map(_pick, settings)):
                verb = Verb.SHOW
            rows.append(self._menu(param, menus[page], verb, ctx.plain(placeholder)))
            for at, label in adjacent_pages(page, len(menus)):
                extras.append(Button(ctx.plain(label), self._id(Verb.SHOW, focus=param.name, page=at)))
        if pick.typed or len(menus) > 1:
            extras.append(Button(ctx.plain(say("type-it")), self._id(Verb.NAME, focus=param.name)))

    def _menu(self, param: Param, options: Sequence[Option], verb: Verb, placeholder: str) -> Menu:
        ctx, pick = self.ctx, _pick(param)
        many = bool(pick and pick.many)
        current = self.draft.picked.get(param.name)
        items = []
        for option in options:
            odds = odds_with(ctx.viewer, self.draft, param, option)
            label = "⛔ " * bool(option.why_not) + with_chance(ctx, option.label, odds)
            remark = option.why_not or joined(remark_on(odds), note_of(option))
            value = option.id if many else self._id(verb, {param.name: option.id})
            items.append(Item(label, value, ctx.plain(remark), not many and option == current))
        return Menu(placeholder, items, self._id(verb, focus=param.name) if many else "")

    def _add_settings(self, settings: list[Param], rows: list[Row], extras: list[Button]) -> None:
        """Add each optional setting: as a menu while rows are free, and otherwise as a button.

        The menus go on top, so that the button which plays the move comes last.
        """
        ctx, draft = self.ctx, self.draft
        menus: list[Row] = []
        for at, param in enumerate(settings):
            label = ctx.plain(self._label(param.name))
            if isinstance(param.spec, Flag):
                is_on = param.name in draft.values
                control = self._id(Verb.SHOW, {param.name: "" if is_on else "1"})
                extras.append(Button(f"{'☑' if is_on else '☐'} {label}", control))
                continue
            assert isinstance(param.spec, Pick)
            options = list(param.spec.options(draft.ask))
            button_rows = -(-(len(extras) + len(settings) - at - 1) // ROW_WIDTH)
            is_short = len(options) < MENU_LENGTH and not param.spec.typed
            if is_short and len(rows) + len(menus) + button_rows < ROWS:
                menus.append(self._clearable(param, self._menu(param, options, Verb.SHOW, label)))
            else:
                extras.append(Button(f"{label}…", self._id(Verb.SHOW, focus=param.name)))
        rows[:0] = menus

    def _clearable(self, param: Param, menu: Menu) -> Menu:
        pick = _pick(param)
        if not pick or pick.first or pick.many or param.name not in self.draft.values:
            return menu
        none = Item(self.ctx.plain(say("no-option")), self._id(Verb.SHOW, {param.name: ""}))
        return Menu(menu.placeholder, [*menu.items, none])

    def _field(self, param: Param, typed: str) -> FormField:
        label = self.ctx.plain(self._label(param.name))
        match param.spec:
            case Words(limit, long):
                kind = FieldKind.PARAGRAPH if long else FieldKind.LINE
                return FormField(param.name, label, param.required, limit, kind, value=typed)
            case Number(least, most):
                hint = self.ctx.plain(say("number-range", least=least, most=most))
                default = "" if param.default is None else str(param.default)
                return FormField(param.name, label, param.required, 12, hint=hint, value=typed or default)
            case _:
                kind = FieldKind.MEMBER if isinstance(param.spec, Someone) else FieldKind.UPLOAD
                return FormField(param.name, label, param.required, kind=kind)

    def _label(self, name: str) -> Label:
        if name == WHO and self.move.answers:
            return say("which-prompt")
        return self.ctx.rules.param_label(self.move, name)

    def _id(self, verb: Verb, changes: Mapping[str, str] | None = None, **details: Any) -> str:
        """A control for the draft with some of its arguments changed. `details` are `move_id`'s."""
        values = {**self.draft.values, **(changes or {})}
        return self.ctx.step(verb, self.move, values, force=self.draft.force, **details)


def _pick(param: Param) -> Pick | None:
    return param.spec if isinstance(param.spec, Pick) else None
