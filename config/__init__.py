"""The host's settings, from the environment or a `.env` file."""

from typing import Annotated, Any, Self

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _default_database() -> str:
    return f"sqlite://{user_data_path('fireteam', ensure_exists=True) / 'fireteam.sqlite3'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="FIRETEAM_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
    )

    token: SecretStr = SecretStr("")
    database_url: str = Field(default_factory=_default_database, repr=False)
    shard_count: PositiveInt | None = None
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    discord_api: str | None = None
    discord_gateway: str | None = None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.strip("[] ").replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _ids_fit_count(self) -> Self:
        if any(not 0 <= id < (self.shard_count or 0) for id in self.shard_ids or ()):
            raise ValueError("set FIRETEAM_SHARD_COUNT above every number in FIRETEAM_SHARD_IDS")
        return self
