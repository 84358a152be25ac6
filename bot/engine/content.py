"""Reading a ruleset's starter content from the TOML files in its package."""

import tomllib
from importlib.resources import files
from typing import TypeVar

from pydantic import BaseModel

M = TypeVar("M", bound=BaseModel)


def read_content(model: type[M], package: str, path: str) -> M:
    return model.model_validate(tomllib.loads((files(package) / path).read_text("utf-8")))
