"""Reads and checks the settings, from the environment or `.env`. `.env.example` describes each."""

import logging
import os
import re
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import unquote

from pydantic import (
    AfterValidator,
    AnyHttpUrl,
    AnyUrl,
    BeforeValidator,
    Field,
    PositiveInt,
    SecretStr,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    field_validator,
)
from pydantic_settings import (
    BaseSettings,
    DotEnvSettingsSource,
    EnvSettingsSource,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from bot.platform import env_file
from bot.platform.errors import Fatal
from bot.platform.ids import ids_in

TELEGRAM_HOST = "api.telegram.org"
DEFAULT_DATABASE = Path("data/kozel.sqlite3")
DEFAULT_TEST_DATABASE = Path("data/kozel-test.sqlite3")
PATH_SETTINGS = ("database_path", "backup_dir", "cache_dir")
WEBHOOK_PORTS = (443, 80, 88, 8443)
# The last two are curl's names for a proxy that looks hosts up itself, as ours always does.
PROXY_KINDS = {
    "http": "http",
    "socks4": "socks4",
    "socks5": "socks5",
    "socks4a": "socks4",
    "socks5h": "socks5",
}


def expanded(path: str | Path) -> Path:
    """Expand `~` and `$HOME` as a shell would, since `.env` passes through none."""
    # A database that an earlier release put in a folder named `~` stays in use.
    if os.path.exists(path):  # noqa: PTH110 (Path's methods raise where these leave it as it is)
        return Path(path)
    return Path(os.path.expanduser(os.path.expandvars(path)))  # noqa: PTH111


def _proxy(typed: object, parse: ValidatorFunctionWrapHandler) -> AnyUrl:
    if re.match(r"tg://proxy|(https?://)?t\.me/proxy", str(typed)):
        raise ValueError("an MTProto proxy serves only Telegram's apps; use an HTTP or SOCKS one")
    # The password would end at such a character, and the user's name be taken for the host.
    if re.search(r"://.*[/?#].*@", str(typed)):
        raise ValueError("in its password, write / as %2F, ? as %3F and # as %23")
    try:
        url: AnyUrl | None = parse(typed)
    except ValidationError:
        url = None
    if not url or url.scheme not in PROXY_KINDS or not url.host:
        raise ValueError(
            "it should be http://, socks4:// or socks5://, then [user:password@]host:port"
        )
    if not url.port:
        raise ValueError("it needs a port, as in socks5://host:1080")
    return url


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:  # a name, or an IPv6 address in brackets, which has no dot
        return "." in host and not host.endswith((".localhost", ".local", ".internal"))


def _page_address(
    typed: object, parse: ValidatorFunctionWrapHandler, info: ValidationInfo
) -> AnyHttpUrl:
    if "://" not in str(typed):
        raise ValueError("it should begin with https://")
    url: AnyHttpUrl = parse(typed)
    # Telegram would refuse a button to any of these, and the whole hand with it. A page at plain
    # http:// on loopback may still be served, but no button leads to it.
    is_test = info.data.get("telegram_test_environment", True)
    gets_buttons = url.scheme == "https" or is_test
    if not gets_buttons and not _is_loopback(url.host or ""):
        raise ValueError("it should begin with https://; plain http:// is for loopback only")
    if gets_buttons and not re.search(r"[.:]", url.host or ""):
        instead = "127.0.0.1" if is_test else "the server's public name"
        raise ValueError(f"Telegram refuses a host with no dot, such as localhost; use {instead}")
    if url.port == 0:
        raise ValueError("its port should be from 1 to 65535")
    if url.query or url.fragment or url.username or url.password:
        raise ValueError("it should be a plain address, with no ?, # or @ in it")
    return url


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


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


def _ids(typed: object) -> object:
    return ids_in(typed) if isinstance(typed, str) else typed


def _of_people(ids: frozenset[int]) -> frozenset[int]:
    if any(own < 0 for own in ids):
        raise ValueError("an id with a minus is a group's, and operators are people")
    return ids


def _with_their_minus(ids: frozenset[int]) -> frozenset[int]:
    if any(re.fullmatch(r"100\d{10}", str(own)) for own in ids):
        raise ValueError("a group's id begins with a minus, as in -1001234567890")
    return ids


def _is_set(name: str, info: ValidationInfo) -> bool:
    """Tell whether the setting was given at all, even with a value that is wrong."""
    return name not in info.data or info.data[name] is not None


Ids = Annotated[frozenset[int], NoDecode, BeforeValidator(_ids)]
EphemeralCalls = Annotated[
    Literal["auto", "free", "counted"], BeforeValidator(lambda typed: str(typed).strip().lower())
]


def _override(source: EnvSettingsSource, values: dict[str, str]) -> None:
    """Give the source these values in place of its own. An empty one is taken as not set."""
    source.env_vars = {name: own for name, own in {**source.env_vars, **values}.items() if own}


class StorageSettings(BaseSettings):
    """Holds the few settings that the commands which only touch the database need."""

    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        str_strip_whitespace=True,
        allow_inf_nan=False,
    )

    telegram_test_environment: bool = False
    database_path: Annotated[Path, AfterValidator(expanded)] = DEFAULT_DATABASE
    backup_dir: Annotated[Path, AfterValidator(expanded)] | None = None

    @field_validator("database_path")
    @classmethod
    def _apart_for_tests(cls, path: Path, info: ValidationInfo) -> Path:
        is_test = info.data.get("telegram_test_environment")
        return DEFAULT_TEST_DATABASE if is_test and path == DEFAULT_DATABASE else path

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Read a line of `.env` alike here and through Docker. Only paths have `$` expanded."""
        assert isinstance(env_settings, EnvSettingsSource)
        assert isinstance(dotenv_settings, DotEnvSettingsSource)
        literal = cls.model_fields.keys() - PATH_SETTINGS
        passed = env_settings.env_vars
        _override(env_settings, {n: env_file.unquoted(passed.get(n) or "") for n in literal})
        if dotenv_settings.env_file:
            written = {line.key.lower(): line.value or "" for line in env_file.lines() if line.key}
            _override(dotenv_settings, {name: written.get(name, "") for name in literal})
        return init_settings, env_settings, dotenv_settings

    @property
    def backup_folder(self) -> Path:
        return self.backup_dir or self.database_path.parent / "backups"


class Settings(StorageSettings):
    bot_token: Token
    bot_api_url: AnyHttpUrl = AnyHttpUrl(f"https://{TELEGRAM_HOST}")
    proxy_url: Annotated[AnyUrl, WrapValidator(_proxy)] | None = None

    operator_ids: Annotated[Ids, AfterValidator(_of_people)] = frozenset()
    allowed_chats: Annotated[Ids, AfterValidator(_with_their_minus)] = frozenset()

    ephemeral_calls: EphemeralCalls = "auto"
    group_messages_per_minute: PositiveInt = 20
    private_messages_per_minute: PositiveInt = 60
    total_messages_per_second: PositiveInt = 30
    pause_seconds: float = Field(1.5, ge=0, le=60)
    computer_workers: int = Field(1, ge=0, le=64)
    cache_dir: Annotated[Path, AfterValidator(expanded)] | None = None
    utc_offset_hours: float = Field(3, ge=-12, le=14)

    webhook_url: AnyHttpUrl | None = None
    webhook_secret: WebhookSecret | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: int = Field(8080, ge=1, le=65535)

    web_url: Annotated[AnyHttpUrl, WrapValidator(_page_address)] | None = None
    web_host: str = "127.0.0.1"
    web_port: int = Field(8081, ge=1, le=65535)
    https_port: int | None = Field(None, ge=1, le=65535)  # compose.page.yaml always sets it

    # Each of these runs even if other settings are wrong. `info.data` has the valid ones above it.

    @field_validator("webhook_url")
    @classmethod
    def _check_webhook(cls, url: AnyHttpUrl | None, info: ValidationInfo) -> AnyHttpUrl | None:
        # A server of one's own may take any address, and says so itself if it does not.
        if url and (server := info.data.get("bot_api_url")) and server.host == TELEGRAM_HOST:
            if url.scheme != "https":
                raise ValueError("Telegram takes only a WEBHOOK_URL that begins with https://")
            if url.port not in WEBHOOK_PORTS:
                raise ValueError("Telegram takes a WEBHOOK_URL only on port 443, 80, 88 or 8443")
            if not _is_public(url.host or ""):
                raise ValueError(
                    "Telegram takes a WEBHOOK_URL only with a public name or IPv4 address"
                )
        return url

    @field_validator("webhook_secret")
    @classmethod
    def _check_secret(cls, secret: SecretStr | None, info: ValidationInfo) -> SecretStr | None:
        if not secret and _is_set("webhook_url", info):
            raise ValueError("WEBHOOK_URL needs WEBHOOK_SECRET, or anyone could send updates")
        return secret

    @field_validator("web_port")
    @classmethod
    def _check_ports(cls, port: int, info: ValidationInfo) -> int:
        serves_both = _is_set("web_url", info) and _is_set("webhook_url", info)
        if serves_both and port == info.data.get("webhook_port"):
            raise ValueError("WEB_PORT and WEBHOOK_PORT must differ")
        return port

    @field_validator("https_port")
    @classmethod
    def _check_published_port(cls, port: int | None, info: ValidationInfo) -> int | None:
        url = info.data.get("web_url")
        if port and url and url.scheme != "https":
            raise ValueError("Caddy serves only a WEB_URL that begins with https://")
        if port and url and url.port != port:
            raise ValueError(f"Caddy must be published at WEB_URL's port; set it to {url.port}")
        return port

    @classmethod
    def given(cls, **values: Any) -> Self:
        """Use these values and the defaults, ignoring the environment and `.env`."""
        defaults = {name: field.default for name, field in cls.model_fields.items()}
        return cls(_env_file=None, **defaults | values)

    @property
    def cache_folder(self) -> Path:
        return self.cache_dir or self.database_path.parent / "cache"

    @property
    def page_for_buttons(self) -> str | None:
        """Return `WEB_URL`, unless it is plain http://, which only the test environment takes.

        A self-hosted Bot API server refuses such a button too, and the whole message with it.
        """
        url = self.web_url
        is_taken = url and (url.scheme == "https" or self.telegram_test_environment)
        return str(url) if is_taken else None

    @property
    def secrets(self) -> list[str]:
        """List the strings that must never reach a log."""
        urls = self.proxy_url, self.bot_api_url, self.webhook_url
        passwords = [url.password for url in urls if url and url.password]
        secrets = [
            self.bot_token.get_secret_value().partition(":")[2],
            self.webhook_secret and self.webhook_secret.get_secret_value(),
            *passwords,
            *map(unquote, passwords),
        ]
        return [secret for secret in secrets if isinstance(secret, str) and secret]


SomeSettings = TypeVar("SomeSettings", bound=StorageSettings)


def load(kind: type[SomeSettings]) -> SomeSettings:
    """Read the settings, or raise `Fatal` with a line for each mistake."""
    logging.getLogger("dotenv.main").setLevel(logging.ERROR)  # it would repeat `_broken_lines`
    mistakes: list[str] = []
    try:
        mistakes += _broken_lines()
        settings = kind()
        if not mistakes:
            return settings
    except UnicodeError:
        raise Fatal(".env is not UTF-8 text: save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise Fatal(f".env cannot be read ({error.strerror}): check its permissions.") from None
    except ValidationError as invalid:
        # The value itself is never shown, because it may be a secret.
        mistakes += (_explained(str(e["loc"][0]), e["type"], e["msg"]) for e in invalid.errors())
    raise Fatal("\n".join(dict.fromkeys(mistakes)))


def _explained(name: str, kind: str, reason: str) -> str:
    if kind == "missing":
        return (
            "BOT_TOKEN is not set: get a token from @BotFather and put it in .env or the "
            "environment, or try `kozel-bot demo`, which needs none."
        )
    reason = reason.removeprefix("Value error, ")
    return f"{name.upper()} is wrong: {reason}. Correct it in .env or the environment."


def _broken_lines() -> list[str]:
    """Report the lines of `.env` that cannot be parsed, which would otherwise go unnoticed."""
    if not env_file.ENV_FILE.is_file() and Path(".env.txt").exists():
        raise Fatal("There is no .env: rename .env.txt to .env.")
    numbers = (line.original.line for line in env_file.lines() if line.error)
    return [f".env line {number} is not NAME=value: check its quotes." for number in numbers]
