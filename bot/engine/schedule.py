"""A campaign's schedule, as data."""

from pydantic import BaseModel


class Schedule(BaseModel):
    paused: bool = False
