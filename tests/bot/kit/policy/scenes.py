from bot.testkit import GM, Scene
from tests.bot.kit.policy.corridor import Corridor, Fighter

RULES = Corridor()
VEGA, ROOK = 2, 3


def corridor(*aliens, played_by="bot", difficulty="hard", players=(VEGA,)):
    """The operatives stand on square 0. Each alien is a square, or a square and a temperament."""
    scene = Scene(RULES)
    scene.campaign.table.options |= {"aliens-player": played_by, "difficulty": difficulty}
    scene.game.units.clear()
    for id, alien in zip("abcdefgh", aliens, strict=False):
        at, temperament = alien if isinstance(alien, tuple) else (alien, "skirmisher")
        scene.game.units[id] = Fighter(
            id=id, name=f"Grub {id.upper()}", at=at, alien=True, temperament=temperament
        )
    for player in players:
        scene.play(player, "join", name={VEGA: "Vega", ROOK: "Rook"}[player])
    return scene


def operative(scene, player=VEGA):
    return scene.game.units[scene.campaign.table.characters_of(player)[0]]


def pass_round(scene, dice=()):
    """Vega waits, and the bot does what it then owes."""
    scene.play(VEGA, "wait")
    return scene.bot_turn(dice)


def give_intent(scene, units, intent, **subject):
    scene.play(GM, "set-intent", units=units, intent=intent, **subject)
