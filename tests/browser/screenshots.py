"""Makes the README's pictures by playing the demo: `python -m tests.browser.screenshots`."""

from pathlib import Path

from tests.browser.visitor import visiting

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def keep(visitor, name, text):
    visitor.be("Spectator")
    message = visitor.messages.filter(has_text=text).last
    message.evaluate("message => message.scrollIntoView({block: 'center'})")
    visitor.page.mouse.move(0, 0)
    visitor.page.wait_for_function(
        "() => [...document.querySelectorAll('img[alt*=Embed]')].every(i => i.naturalWidth)"
    )
    visitor.page.wait_for_timeout(1000)
    message.screenshot(path=FOLDER / f"{name}.png")


def seat(visitor, **templates):
    for name, template in templates.items():
        visitor.be(name)
        visitor.press("Join", template)


if __name__ == "__main__":
    with visiting("ufo", width=600, height=1300) as visitor:
        seat(visitor, Rook="Medic", Vega="Assault")
        visitor.press("Attack", "Gleaner 1")
        keep(visitor, "card", "Vega attacks")
        keep(visitor, "board", "Yet to act")
    with visiting("xcom", width=600, height=1300) as visitor:
        seat(visitor, Rook="Gunner", Vega="Rifleman")
        visitor.press("Overwatch", "L6")
        keep(visitor, "map", "Yet to act")
