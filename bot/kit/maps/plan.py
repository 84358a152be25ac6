"""A mission whose field is a battle map."""

from typing import Annotated

from pydantic import Field

PictureKey = Annotated[str, Field(pattern=r"^([0-9a-f]{20}\.[a-z]{3,4})?$")]
"""That of a picture which the campaign has stored, or nothing."""
