"""Runs a bot as a process of its own, pointed at the stand-in."""

import asyncio
import contextlib
import os
import signal
from pathlib import Path

_ROOT = Path(__file__).parents[2]


class BotProcess:
    """`async with` starts it and waits for its login, and kills it on the way out. It can be restarted."""

    def __init__(self, standin, command, folder, **environment):
        """The database is in `folder`, which is also the working one, so that no `.env` is picked up."""
        self.standin, self.command, self.folder = standin, command, folder
        self.output = ""
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("FIRETEAM_")}
        self.environment = inherited | {
            "FIRETEAM_TOKEN": standin.token,
            "FIRETEAM_DISCORD_API": standin.api_url,
            "FIRETEAM_DISCORD_GATEWAY": standin.gateway_url,
            "FIRETEAM_DATABASE_URL": f"sqlite://{folder / 'fireteam.sqlite3'}",
            "PYTHONPATH": str(_ROOT),
            "PYTHONUNBUFFERED": "1",
            "PYTHONIOENCODING": "utf-8",
            **environment,
        }

    @property
    def pid(self):
        return self._process.pid

    @property
    def url(self):
        return self.environment["FIRETEAM_DATABASE_URL"]

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    async def spawn(self):
        self._process = await asyncio.create_subprocess_exec(
            *self.command,
            cwd=self.folder,
            env=self.environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
            limit=2**24,
        )
        self._watcher = asyncio.create_task(self._watch())

    async def _watch(self):
        async for line in self._process.stdout:
            self.output += line.decode(errors="replace")
            self.standin.changed()
        await self._process.wait()
        self.standin.changed()

    async def start(self, within=30):
        gateway = self.standin.gateway
        before = gateway.sessions
        await self.spawn()
        with contextlib.suppress(TimeoutError):
            await self.standin.until(lambda: gateway.sessions > before or self._watcher.done(), within)
        if gateway.sessions == before:
            raise AssertionError(f"the bot did not connect (exit code {await self.kill()}):\n{self.output}")

    def send(self, how):
        self._process.send_signal(how)

    async def exited(self, within=30):
        """Waits for the process to end, and gives its exit code."""
        await asyncio.wait_for(asyncio.shield(self._watcher), within)
        return self._process.returncode

    async def kill(self, how=signal.SIGKILL):
        if self._process.returncode is None:
            self._process.send_signal(how)
        return await self.exited()
