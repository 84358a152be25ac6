"""What a campaign stored before the bot played the aliens."""

from plugins.xcom.state.upgrades import UPGRADES


def test_orders_for_absence_and_built_in_aliens_get_their_nearest_equivalents():
    orders = {"a": {"absence": "cover"}, "b": {"absence": "fire", "soaking": "any"}}
    units = {"x": {"role": {"key": "alien-ripper"}}, "y": {"role": "Cellar toad"}}
    table = {"options": {"idle-aliens": "fire", "unshake": "raise"}, "orders": orders}
    UPGRADES[2]({"table": table, "game": {"units": units}})
    assert table["options"] == {"unshake": "raise"}
    assert orders == {"a": {"absent-order": "careful"}, "b": {"absent-order": "hold", "soaking": "any"}}
    assert [unit.get("temperament") for unit in units.values()] == ["brute", None]
