from importlib import import_module
from importlib.metadata import entry_points

import pytest

from bot.testkit import check_ruleset


@pytest.mark.parametrize("plugin", entry_points(group="fireteam.rulesets"), ids=lambda plugin: plugin.name)
def test_every_installed_ruleset_passes_the_kit(plugin):
    check_ruleset(import_module(plugin.module).RULES)
