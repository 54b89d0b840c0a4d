"""Settings, from the environment or `.env`. `.env.example` describes each."""

import re
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from dotenv.parser import parse_stream
from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    AnyUrl,
    Field,
    PositiveInt,
    SecretStr,
    UrlConstraints,
    ValidationError,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot.errors import Fatal

ProxyUrl = Annotated[
    AnyUrl, UrlConstraints(allowed_schemes=["http", "socks4", "socks5"], host_required=True)
]


def _shaped(pattern: str, advice: str) -> AfterValidator:
    def check(secret: SecretStr) -> SecretStr:
        if not re.fullmatch(pattern, secret.get_secret_value(), re.ASCII):
            raise ValueError(advice)
        return secret

    return AfterValidator(check)


Token = Annotated[
    SecretStr, _shaped(r"\d+:[\w-]+", "it should look like 123456:ABC-xyz, as @BotFather gives it")
]
WebhookSecret = Annotated[
    SecretStr, _shaped(r"[\w-]{16,256}", "it should be 16 to 256 of A-Z, a-z, 0-9, _ and -")
]


class StorageSettings(BaseSettings):
    """All that the commands which only touch the database need."""

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    database_path: Path = Path("data/kozel.sqlite3")


class Settings(StorageSettings):
    bot_token: Token
    bot_api_url: AnyHttpUrl = AnyHttpUrl("https://api.telegram.org")
    proxy_url: ProxyUrl | None = None

    group_messages_per_minute: PositiveInt = 20
    private_messages_per_minute: PositiveInt = 60
    total_messages_per_second: PositiveInt = 30
    pause_seconds: float = Field(1.5, ge=0, le=60)
    computer_workers: int = Field(1, ge=0, le=64)
    utc_offset_hours: float = Field(3, ge=-12, le=14)

    webhook_url: AnyHttpUrl | None = None
    webhook_secret: WebhookSecret | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = Field(8080, ge=1, le=65535)

    @model_validator(mode="after")
    def _check_together(self) -> Self:
        if self.webhook_url and not self.webhook_secret:
            raise ValueError("WEBHOOK_URL needs WEBHOOK_SECRET, or anyone could send updates")
        if self.proxy_url and not self.proxy_url.port:
            raise ValueError("PROXY_URL needs a port, as in socks5://host:1080")
        return self

    @classmethod
    def given(cls, **values: Any) -> Self:
        """These values and the defaults, whatever the environment and `.env` say."""
        defaults = {name: field.default for name, field in cls.model_fields.items()}
        return cls(_env_file=None, **defaults | values)

    @property
    def secrets(self) -> list[str]:
        """What must never reach a log."""
        secrets = [
            self.bot_token.get_secret_value().partition(":")[2],
            self.webhook_secret and self.webhook_secret.get_secret_value(),
            self.proxy_url and self.proxy_url.password,
        ]
        return [secret for secret in secrets if isinstance(secret, str) and secret]


SomeSettings = TypeVar("SomeSettings", bound=StorageSettings)


def load(kind: type[SomeSettings]) -> SomeSettings:
    try:
        _check_env_file()
        return kind()
    except UnicodeError:
        raise Fatal(".env is not UTF-8 text: save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise Fatal(f".env cannot be read ({error.strerror}): check its permissions.") from None
    except ValidationError as invalid:
        # Never the value itself: it may be a secret.
        problem = invalid.errors()[0]
        if problem["type"] == "missing":
            raise Fatal(
                "BOT_TOKEN is not set: get a token from @BotFather and put it in .env or the "
                "environment, or try `kozel-bot demo`, which needs none."
            ) from None
        name = str(problem["loc"][0]).upper() if problem["loc"] else "A setting"
        reason = problem["msg"].removeprefix("Value error, ")
        raise Fatal(f"{name} is wrong: {reason}. Correct it in .env or the environment.") from None


def _check_env_file() -> None:
    """Mistakes that would otherwise pass for a setting that was never made."""
    if Path(".env").is_file():
        with Path(".env").open(encoding="utf-8-sig") as file:
            for binding in parse_stream(file):
                if binding.error:
                    raise Fatal(
                        f".env line {binding.original.line} is not NAME=value: check its quotes."
                    )
    elif Path(".env.txt").exists():
        raise Fatal("There is no .env: rename .env.txt to .env.")
