"""People at a table in simcord, who read what is on their screens and click it."""

import math
import random
import re
from collections import deque

from bot.client.clock import sweep
from bot.client.fireteam import Fireteam
from bot.demo import mend_simulator
from bot.engine.dice import RandomDice
from bot.engine.display.markdown import TRACK_GAP
from bot.engine.text.labels import Language

BUTTON, MENU = 2, 3
MONDAY = 1_798_761_600 + 3 * 86_400
"""2027-01-04, 00:00 UTC."""
HOUR, DAY = 3600, 86_400


class LoadedDice(RandomDice):
    """The faces in the script, and then seeded ones."""

    def __init__(self, script, generator):
        super().__init__(generator)
        self.script = script

    def _draw(self, count, sides):
        faces = [self.script.popleft() for _ in range(min(count, len(self.script)))]
        return faces + super()._draw(count - len(faces), sides)


class Seen:
    """A message as it stood when it was read."""

    def __init__(self, message):
        self.message = message
        self.private = message.flags.ephemeral
        self.embed = message.embeds[0]
        parts = [self.embed.title, self.embed.description]
        self.markdown = "\n".join(filter(None, parts))
        self.text = (
            re.sub(r"__\*\*|\*\*__|\*\*", "", self.markdown).replace("\xa0", " ").replace(TRACK_GAP, " · ")
        )
        self.controls = [item.to_dict() for row in message.components for item in row.children]
        self.buttons = [each["label"] for each in self.controls if each["type"] == BUTTON]
        self.menus = [each for each in self.controls if each["type"] == MENU]
        self.options = [option for menu in self.menus for option in menu["options"]]
        self.labels = self.buttons + [option["label"] for option in self.options]
        self.everything = "\n".join(
            [self.text, *self.labels, *(o.get("description", "") for o in self.options)]
        )

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return f"{self.text}\n{self.labels}"


class Person:
    def __init__(self, server, name, guild, roles):
        self.server = server
        self.member = guild.add_member(server.env.create_user(name), roles=roles)
        self.id, self.name = self.member.id, name
        self.channel = server.channel
        self.language = Language.EN
        self.followups = []

    async def slash(self, command, /, **options):
        return self._read(await self.member.slash(self.channel, command, **options))

    async def suggestions(self, command, option, typed="", /, **filled):
        choices = await self.member.autocomplete(self.channel, command, option, typed, **filled)
        return {choice["name"]: choice["value"] for choice in choices}

    async def say(self, text):
        await self.member.send(self.channel, text.replace("@Fireteam", self.server.bot.user.mention))

    async def click(self, seen, *labels):
        """Use each button or menu item in turn, named by its label or by how that begins."""
        for label in labels:
            seen = self._read(await self._use(seen, label))
        return seen

    async def choose(self, seen, *labels):
        """Pick several items of one menu."""
        picked = [next(o["value"] for o in seen.options if o["label"].startswith(label)) for label in labels]
        menu = next(menu for menu in seen.menus if menu["max_values"] > 1)
        return self._read(await self.member.select(seen.message, picked, custom_id=menu["custom_id"]))

    async def submit(self, form, **values):
        return self._read(await self.member.submit_modal(form, values))

    def _use(self, seen, label):
        for fits in (label.__eq__, lambda shown: shown.removeprefix("⛔ ").startswith(label)):
            for control in seen.controls:
                if control["type"] == BUTTON and fits(control["label"]):
                    return self.member.click(seen.message, custom_id=control["custom_id"])
                for option in control.get("options", ()):
                    if fits(option["label"]):
                        return self.member.select(
                            seen.message, [option["value"]], custom_id=control["custom_id"]
                        )
        raise AssertionError(f"no {label!r} in {seen}")

    def _read(self, result):
        assert result.acknowledged
        self.followups = [Seen(followup.message) for followup in result.followups]
        return result if result.modal else Seen(result.response.message)


class Server:
    def __init__(self):
        self.now = MONDAY
        self.dice = deque()
        self.generator = random.Random(1)
        self.people = {}
        self.expected_errors = 0

    def new_bot(self):
        self.bot = Fireteam(board_pause=0)
        # A worker process would not roll the scripted dice, so a slow machine must not call for one.
        self.bot.referee.workers.loop_limit = math.inf
        self.bot.referee.now = lambda: self.now
        self.bot.referee.dice = lambda: LoadedDice(self.dice, self.generator)
        mend_simulator(self.bot, lambda user: self.people[user].language)
        return self.bot

    def open(self, env):
        self.env = env
        self.guild = env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.gm, self.vega, self.rook, self.watcher = map(self.person, ["GM", "Vega", "Rook", "Watcher"])

    def stranger(self):
        """A member of another server, in one of its channels."""
        guild = self.env.create_guild("Elsewhere")
        person = self.person("Stranger", guild=guild)
        person.channel = guild.create_text_channel("lobby")
        return person

    def person(self, name, roles=(), guild=None):
        person = Person(self, name, guild or self.guild, roles)
        self.people[person.id] = person
        return person

    def move_to(self, channel):
        self.channel = channel
        for person in self.people.values():
            person.channel = channel

    async def start(self, ruleset, scenario="first-contact", players=0, **options):
        options |= {"scenario": scenario} if scenario else {}
        await self.gm.slash("campaign create", ruleset=ruleset, name="Night Watch", **options)
        for person in (self.vega, self.rook)[:players]:
            await self.seat(person)

    async def seat(self, person, template=None, **options):
        picker = await person.slash("join", **options)
        await person.click(picker, template or picker.labels[0])

    async def restart(self):
        await self.env.restart_bot(self.new_bot())

    async def wait(self, seconds):
        """Let time pass, and then the clock look."""
        self.now += seconds
        await sweep(self.bot)
        await self.bot.announcer.finish()

    async def details(self):
        """Every die of the latest card, as a spectator reads them."""
        return await self.watcher.click(self.card, "Details")

    async def snapshot(self):
        return await self.bot.referee.load(self.channel.id)

    async def version(self):
        return (await self.snapshot()).row.version

    @property
    def posts(self):
        """What the bot has in the channel for everyone to read."""
        history = self.channel.history(viewer=self.watcher.member)
        return [Seen(message) for message in history if message.author.bot and not message.flags.ephemeral]

    @property
    def cards(self):
        return [post for post in self.posts if (post.embed.footer.text or "").startswith("#")]

    @property
    def card(self):
        return self.cards[-1]

    @property
    def board(self):
        (board,) = [
            post for post in self.posts if post.embed.footer.text and post.embed.footer.text[0] != "#"
        ]
        return board
