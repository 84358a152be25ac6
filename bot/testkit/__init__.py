"""For testing a ruleset with no Discord and no database."""

from bot.testkit.catalogues import catalogue_faults
from bot.testkit.conformance import check_ruleset
from bot.testkit.random_play import play_at_random
from bot.testkit.scene import GM, Scene

__all__ = ["GM", "Scene", "catalogue_faults", "check_ruleset", "play_at_random"]
