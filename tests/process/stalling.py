"""The hurried bot, whose aliens stop after each step until the file `go` exists.

A worker process imports this module too, and writes its id to `thinking` when it stops.
"""

import os
import runpy
import time
from pathlib import Path

from bot.engine.moves.budget import checkpoint
from bot.engine.play import clock
from bot.kit.policy import playing

attempt = playing.attempt


def attempt_and_wait(*args):
    is_made = attempt(*args)
    while is_made and not Path("go").exists():
        checkpoint()
        if __name__ != "__main__" and not Path("thinking").exists():
            Path("thinking").write_text(str(os.getpid()))
        time.sleep(0.05)
    return is_made


playing.attempt = attempt_and_wait

if __name__ == "__main__":
    clock._BOT_RETRY = 1
    runpy.run_module("tests.process.hurried", run_name="__main__")
