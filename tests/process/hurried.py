"""`fireteam run` with its waits cut short, and nothing else changed."""

from bot import hosting
from bot.cli import app
from bot.client import announcer, clock
from bot.client.fireteam import Fireteam
from db import postgres

if __name__ == "__main__":
    clock.SWEEP_SECONDS = 0.1
    announcer.RETRY_AFTER = (0, 0, 1)
    hosting.SILENCE, hosting.STOP_WITHIN, postgres.PATIENCE = 3, 2, 1.5
    Fireteam.__init__.__kwdefaults__["board_pause"] = 0.05
    app(["run"])
