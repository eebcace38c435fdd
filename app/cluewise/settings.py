"""Settings, read from the environment and `.env`."""

import io
import ipaddress
import os
import re
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

import platformdirs
from dotenv import dotenv_values, find_dotenv
from dotenv.parser import parse_stream
from filelock import FileLock
from pydantic import Field, ValidationError, field_validator, model_validator
from pydantic_settings import (
    BaseSettings,
    InitSettingsSource,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
)

from cluewise.errors import BadInput
from cluewise.text import clean_lines, decode

USUAL_PORTS = {"http": 80, "https": 443}

_CHECKOUT = Path(__file__).resolve().parents[2]


def checkout() -> Path | None:
    """The repository that this code runs from, or None when it is installed."""
    return _CHECKOUT if (_CHECKOUT / "app" / "server.py").is_file() else None


def _default_home() -> Path:
    return checkout() or platformdirs.user_data_path("cluewise", appauthor=False)


class Settings(BaseSettings):
    """Every setting, under the name of its environment variable."""

    model_config = SettingsConfigDict(
        frozen=True,
        validate_by_name=True,
        case_sensitive=True,
        env_ignore_empty=True,
        enable_decoding=False,
    )

    host: str = Field("127.0.0.1", alias="HOST")
    port: int = Field(5000, alias="PORT", ge=1, le=65535)
    allow: tuple[str, ...] = Field((), alias="ALLOW")
    home: Path = Field(default_factory=_default_home, alias="CLUEWISE_HOME")
    hub: str = Field("https://huggingface.co", alias="HF_ENDPOINT")
    hub_token: str | None = Field(None, alias="HF_TOKEN", pattern=r"^[!-~]+$", repr=False)
    allow_offensive: bool = Field(False, alias="CLUEWISE_ALLOW_OFFENSIVE")

    chrome: Path | None = Field(None, alias="CHROME")
    selenium_url: str | None = Field(None, alias="SELENIUM_REMOTE_URL")
    browsers: int = Field(2, alias="CLUEWISE_BROWSERS", ge=1, le=16)
    # Pairs of a site's name and an address; one name may come several times.
    sites: tuple[tuple[str, str], ...] = Field((), alias="CLUEWISE_SITES")

    database_url: str | None = Field(None, alias="DATABASE_URL", repr=False)
    secret: str | None = Field(None, alias="CLUEWISE_SECRET", min_length=32, repr=False)
    workers: int | None = Field(None, alias="WEB_CONCURRENCY", ge=1, le=64)
    hosts: tuple[str, ...] = Field((), alias="CLUEWISE_HOSTS")
    proxies: int = Field(0, alias="CLUEWISE_PROXIES", ge=0, le=8)
    rate_limit: Literal["auto", "on", "off"] = Field("auto", alias="CLUEWISE_RATE_LIMIT")
    rate_limit_store: str = Field("memory://", alias="CLUEWISE_RATE_LIMIT_STORE", repr=False)
    log_level: Literal["debug", "info", "warning", "error"] = Field(
        "info", alias="CLUEWISE_LOG_LEVEL"
    )
    log_file: Path | None = Field(None, alias="CLUEWISE_LOG_FILE")

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        """Values that are passed in stand alone. `.env` is read in whatever way it was saved."""
        if init_settings():
            return (init_settings,)
        return env_settings, InitSettingsSource(cls, _given(_read_dotenv()))

    @model_validator(mode="before")
    @classmethod
    def _blank_is_unset(cls, values: dict[str, Any]) -> dict[str, Any]:
        tidy = {k: v.strip() if isinstance(v, str) else v for k, v in values.items()}
        return {name: value for name, value in tidy.items() if value != ""}

    @classmethod
    def load(cls, environ: Mapping[str, str] | None = None) -> Self:
        """Read `environ`, or else the real environment over the nearest `.env`."""
        try:
            # With no value at all, the real environment would be read.
            return cls() if environ is None else cls(**_given({"HOST": "", **environ}))
        except ValidationError as error:
            fault = error.errors()[0]
            reason = fault["msg"].removeprefix("Value error, ")
            raise bad_setting(str(fault["loc"][0]), reason[0].lower() + reason[1:]) from None

    @property
    def on_loopback(self) -> bool:
        """Whether only this machine can connect."""
        return is_loopback(self.host)

    @property
    def limits_rates(self) -> bool:
        """By default, whenever other machines can call: directly or through a proxy."""
        if self.rate_limit == "auto":
            return self.proxies > 0 or not self.on_loopback
        return self.rate_limit == "on"

    def secret_key(self) -> str:
        """CLUEWISE_SECRET, or else a random key made once and kept in the home folder."""
        if self.secret:
            return self.secret
        path = self.home / "secret.key"
        try:
            self.home.mkdir(parents=True, exist_ok=True)
            with FileLock(self.home / "secret.lock"):
                if not (path.exists() and path.read_bytes().strip()):
                    path.touch(mode=0o600)
                    path.write_text(secrets.token_urlsafe(32))
                return decode(path.read_bytes()).strip()
        except OSError as error:
            reason = f"{self.home} cannot be written ({error.strerror})"
            raise bad_setting("CLUEWISE_HOME", reason) from None

    @field_validator("host")
    @classmethod
    def _bare_host(cls, value: str) -> str:
        if not re.fullmatch(r"[\w.-]{1,253}|\[?[\da-fA-F]*:[\da-fA-F]*:[\da-fA-F:.]*\]?", value):
            raise ValueError("give only a name or an address, such as 127.0.0.1 or 0.0.0.0")
        return value.strip("[]")

    @field_validator("allow", mode="before")
    @classmethod
    def _origins(cls, value: Any) -> tuple[str, ...]:
        return tuple(origin(_web_address(item)) for item in _items(value))

    @field_validator("hosts", mode="before")
    @classmethod
    def _host_names(cls, value: Any) -> tuple[str, ...]:
        urls = (item if "://" in item else f"//{item}" for item in _items(value))
        return tuple(urlsplit(url).hostname or "" for url in urls)

    @field_validator("sites", mode="before")
    @classmethod
    def _site_pairs(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        pairs = [item.partition("=") for item in _items(value)]
        if not all(name and address for name, _, address in pairs):
            raise ValueError("write it as horsepaste=http://127.0.0.1:9091,green=…")
        return tuple((name.strip().lower(), _web_address(url.strip())) for name, _, url in pairs)

    @field_validator("hub", "selenium_url")
    @classmethod
    def _address(cls, value: str | None) -> str | None:
        return value and _web_address(value)

    @field_validator("home", "chrome", "log_file")
    @classmethod
    def _full_path(cls, value: Path | None) -> Path | None:
        return value and Path(os.path.expanduser(value)).absolute()  # noqa: PTH111 (never raises)

    @field_validator("home")
    @classmethod
    def _folder(cls, value: Path) -> Path:
        if value.exists() and not value.is_dir():
            raise ValueError(f"{value} is a file, not a folder")
        return value

    @field_validator("rate_limit", "log_level", mode="before")
    @classmethod
    def _any_case(cls, value: str) -> str:
        return {"true": "on", "1": "on", "false": "off", "0": "off"}.get(
            value.lower(), value.lower()
        )


_NAMES = {field.alias for field in Settings.model_fields.values()}


def _given(variables: Mapping[str, str]) -> dict[str, Any]:
    return {name: value for name, value in variables.items() if name in _NAMES}


def is_loopback(host: str) -> bool:
    """Whether a name or address means this machine."""
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host.lower() == "localhost" or host.lower().endswith(".localhost")
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def dotenv_path() -> Path | None:
    """The `.env` at or above the working folder, or else the checkout's."""
    places = [find_dotenv(usecwd=True), checkout() and _CHECKOUT / ".env"]
    return next((Path(place) for place in places if place and Path(place).is_file()), None)


def _read_dotenv() -> dict[str, str]:
    path = dotenv_path()
    if path is None:
        return {}
    try:
        text = "\n".join(line.rstrip() for line in clean_lines(decode(path.read_bytes())))
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.", code="bad_setting") from None
    # python-dotenv would pass over such a line, and the setting would silently keep its default.
    for entry in parse_stream(io.StringIO(text)):
        name = re.match(r"\s*(?:export |set )?(\w*)", entry.original.string)
        if entry.value is None and name and name[1].upper() in _NAMES:
            raise bad_setting(name[1], f"write its line in {path} as {name[1].upper()}=value")
    values = dotenv_values(stream=io.StringIO(text))
    return {name.upper(): value for name, value in values.items() if value}


def bad_setting(name: str, reason: str) -> BadInput:
    return BadInput(
        f"The setting {name} is not valid: {reason}. Fix it in .env or the environment.",
        code="bad_setting",
        field=name,
    )


def _items(value: Any) -> list[str]:
    parts = re.split(r"[,;\s]", re.sub(r" *= *", "=", value)) if isinstance(value, str) else value
    return [part.strip() for part in parts if part.strip()]


def _web_address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError(f"{url!r} should be an address such as https://example.com")
    return url.rstrip("/")


def assets() -> Path:
    """A wheel carries the pages inside the package; a checkout has them at its top."""
    return checkout() or Path(__file__).parent


def origin(address: str) -> str:
    """An address as browsers send it in `Origin`: lower case, no path, no usual port."""
    parts = urlsplit(address.lower())
    return f"{parts.scheme}://{parts.netloc.removesuffix(f':{USUAL_PORTS[parts.scheme]}')}"
