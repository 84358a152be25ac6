"""Every benchmark in turn: `python -m tests.benchmarks`."""

import subprocess
import sys

for name in (
    "dice",
    "moves",
    "interfaces",
    "schedules",
    "load",
    "kills",
    "rehearsals",
    "balance",
    "generator",
    "pictures",
    "duels",
    "opponent",
    "visits",
):
    print(f"\n# {name}", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}"], check=True)
