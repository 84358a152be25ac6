"""A loopback relay to the tests' PostgreSQL server, which can be away, silent, or cut at a commit."""

import asyncio
from contextlib import suppress

import yarl


class Relay:
    def __init__(self, url):
        self._target = yarl.URL(url)
        self._port = 0
        self._writers = set()
        self.is_silent = False
        self.cuts_at_commit = False
        """The next transaction is committed, but the answer never comes."""

    async def __aenter__(self):
        await self.come_back()
        self.url = str(self._target.with_host("127.0.0.1").with_port(self._port))
        return self

    async def __aexit__(self, *_):
        self.go_away()

    async def come_back(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", self._port)
        self._port = self._server.sockets[0].getsockname()[1]

    def go_away(self):
        self._server.close()
        for writer in self._writers:
            writer.close()

    async def _serve(self, from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(self._target.host, self._target.port)
        self._writers |= {to_bot, to_server}

        def is_cut(data):
            cuts = self.cuts_at_commit and b"COMMIT\0" in data
            self.cuts_at_commit &= not cuts
            return cuts

        await asyncio.gather(self._pipe(from_bot, to_server), self._pipe(from_server, to_bot, is_cut))
        self._writers -= {to_bot, to_server}

    async def _pipe(self, reader, writer, is_cut=lambda _: False):
        with suppress(ConnectionError):
            while (data := await reader.read(2**16)) and not is_cut(data):
                if not self.is_silent:
                    writer.write(data)
        writer.close()
