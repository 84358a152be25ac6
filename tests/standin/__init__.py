"""A loopback stand-in for Discord, which an unmodified discord.py bot logs in to."""

from tests.standin.process import BotProcess
from tests.standin.records import Interaction, Message, Request
from tests.standin.server import StandIn
from tests.standin.user import User

__all__ = ["BotProcess", "Interaction", "Message", "Request", "StandIn", "User"]
