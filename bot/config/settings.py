"""The settings that come from the environment and .env. `.env.example` describes each."""

import os
import re
import sys
from collections.abc import Collection
from email.utils import parseaddr
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import SplitResult, quote, unquote, urlsplit

import psycopg
from psycopg.conninfo import conninfo_to_dict
from pydantic import AfterValidator, BeforeValidator, Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, InitSettingsSource, PydanticBaseSettingsSource, SettingsConfigDict

from bot.config.files import load_env_file, reason, refuse
from bot.errors import SetupError
from graphs.llm.names import ANTHROPIC, GOOGLE, OPENAI, split_name

ENV_FILE = Path(".env")
SHORTEST_TOKEN_KEY = 32
_LOOPBACK = ("localhost", "127.0.0.1", "::1")

# Names that other programs and hosting services also use keep their usual form.
_UNPREFIXED = (
    "slack_",
    "openai_",
    "anthropic_",
    "google_",
    "tavily_",
    "smtp_",
    "open_meteo_",
    "database_url",
    "port",
)
_OLD_BASE_URL = "OPENAI_API_BASE"
_OTHER_GOOGLE_KEY = "GEMINI_API_KEY"
_FOR_ASK = ("SAYSO_URL", "SAYSO_TOKEN")  # only `sayso ask` reads these

_POSTGRES_URL = re.compile(
    r"(?:jdbc:)?(?:postgres(?:ql)?|pgsql|psql)(?:\+\w+)?://"
    r"(?:(?P<login>[^/]*)@)?(?P<place>[^?]*)(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
_PSQL_COMMAND = re.compile(r"""psql +(['"]?)(.*)\1""")
# Options for Prisma, JDBC and their like, which libpq would refuse.
_FOR_OTHER_CLIENTS = {
    "connection_limit",
    "pgbouncer",
    "pool_timeout",
    "preparethreshold",
    "supa",
    "uselibpqcompat",
}
_LIBPQ_NAMES = {
    "applicationname": "application_name",
    "channelbinding": "channel_binding",
    "connecttimeout": "connect_timeout",
    "ssl": "sslmode",
}
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "disable"}
_POSTGRES_ADVICE = (
    "write it as postgresql://user:password@host:5432/database, "
    "with any / % or space in the password as %2F %25 or %20"
)


def _split(url: str, schemes: tuple[str, ...], example: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        if parts.scheme in schemes and parts.hostname and parts.port != 0 and not re.search(r"\s", url):
            return parts
    except ValueError:
        pass  # its message may quote a password
    raise ValueError(f"write it as {example}")


def _web_address(url: str) -> str:
    _split(url, ("http", "https"), "a full address that starts with https:// or http://")
    return url.rstrip("/")


def _safe_for_tokens(url: str) -> str:
    parts = urlsplit(url)
    if parts.query or parts.fragment or not (parts.scheme == "https" or parts.hostname in _LOOPBACK):
        raise ValueError("tokens pass through it, so write it with https://, and with no ? or #")
    return url


def _token_keys(keys: SecretStr) -> SecretStr:
    if any(len(key.strip()) < SHORTEST_TOKEN_KEY for key in keys.get_secret_value().split(",")):
        raise ValueError(
            f"each key needs {SHORTEST_TOKEN_KEY} characters. Make one with: openssl rand -hex 32"
        )
    return keys


def _smtp_address(url: SecretStr) -> SecretStr:
    example = "smtp://user:password@host:587 or smtps://…:465, with / ? # in the password as %2F %3F %23"
    parts = _split(url.get_secret_value(), ("smtp", "smtps"), example)
    if "@" in parts.path + parts.query + parts.fragment:
        raise ValueError(f"write it as {example}")
    return url


def _mailbox(text: str) -> str:
    if not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(text)[1]) or not text.isprintable():
        raise ValueError("write it as sayso@example.com or Sayso <sayso@example.com>")
    return text


def _key(secret: SecretStr) -> SecretStr:
    if not re.fullmatch(r"[!#-&(-~]+", secret.get_secret_value()):
        raise ValueError("it holds a space, a quotation mark or an unusual character; paste it again")
    return secret


def normalise_postgres(text: str) -> str:
    """Respells for libpq what hosting services and frameworks write. No error quotes the password."""
    if command := _PSQL_COMMAND.fullmatch(text):
        text = command[2]
    if url := _POSTGRES_URL.fullmatch(text):
        login = f"{url['login'].replace('@', '%40')}@" if url["login"] else ""
        query = "&".join(filter(None, map(_libpq_option, (url["query"] or "").split("&"))))
        text = f"postgresql://{login}{url['place']}{'?' if query else ''}{query}"
    try:
        parts = conninfo_to_dict(text)
    except psycopg.ProgrammingError as error:
        unknown = re.search(r'invalid URI query parameter: "(\w+)"', str(error))
        raise ValueError(f"PostgreSQL has no option {unknown[1]}" if unknown else _POSTGRES_ADVICE) from None
    # A bare / in the password shifts its halves into the port and the database's name.
    if not re.fullmatch(r"[\d,]*", str(parts.get("port", ""))) or (url and "@" in url["place"]):
        raise ValueError(_POSTGRES_ADVICE)
    return text


def _libpq_option(option: str) -> str | None:
    name, _, value = option.partition("=")
    name = _LIBPQ_NAMES.get(name.lower(), name.lower())
    if not name or name in _FOR_OTHER_CLIENTS:
        return None
    if name in ("schema", "currentschema"):
        return "options=" + quote(f"-csearch_path={unquote(value)}")
    if name == "sslmode":
        value = _SSL_MODES.get(value.lower(), value.lower())
    # libpq would take an @ for the end of a login, and refuses a second =.
    return f"{name}={value.replace('@', '%40').replace('=', '%3D')}"


def password_of(url: str) -> str | None:
    password = conninfo_to_dict(url).get("password")
    return str(password) if password else None


def _postgres_address(url: SecretStr) -> SecretStr:
    return SecretStr(normalise_postgres(url.get_secret_value()))


def _level(name: str) -> str:
    return "warning" if name.lower() == "warn" else name.lower()


Key = Annotated[SecretStr, AfterValidator(_key)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
PostgresAddress = Annotated[SecretStr, AfterValidator(_postgres_address)]


class Settings(BaseSettings):
    """Nothing is required here, because some commands need only the database."""

    model_config = SettingsConfigDict(frozen=True, hide_input_in_errors=True)

    slack_bot_token: Key | None = None
    slack_app_token: Key | None = None
    slack_signing_secret: Key | None = None
    # Slack's client appends a method's name as it is, so this one ends in a slash.
    slack_api_url: Annotated[WebAddress, AfterValidator(lambda url: f"{url}/")] = "https://slack.com/api/"
    host: str = "127.0.0.1"
    port: int = Field(3000, ge=0, le=65_535)
    public_url: Annotated[WebAddress, AfterValidator(_safe_for_tokens)] | None = None
    token_key: Annotated[SecretStr, AfterValidator(_token_keys)] | None = None

    openai_api_key: Key | None = None
    openai_base_url: (
        Annotated[WebAddress, AfterValidator(lambda url: url.removesuffix("/chat/completions"))] | None
    ) = None
    anthropic_api_key: Key | None = None
    anthropic_base_url: Annotated[WebAddress, AfterValidator(lambda url: url.removesuffix("/v1"))] | None = (
        None
    )
    google_api_key: Key | None = None
    google_gemini_base_url: (
        Annotated[WebAddress, AfterValidator(lambda url: url.removesuffix("/v1beta"))] | None
    ) = None
    model: str = "gpt-5.4-mini"
    fallback_model: str | None = None
    model_profile: Annotated[Literal["strong", "small"], BeforeValidator(str.lower)] | None = None
    model_window: int | None = Field(None, ge=2000)  # tokens
    max_output_tokens: int | None = Field(None, ge=16)
    temperature: float | None = Field(None, ge=0, le=2)
    model_timeout: float = Field(120, gt=0, allow_inf_nan=False)  # seconds
    reasoning_effort: Annotated[str, AfterValidator(str.lower)] | None = None
    embedding_model: str | None = None
    embedding_base_url: WebAddress | None = Field(default_factory=lambda given: given.get("openai_base_url"))

    database_url: PostgresAddress | None = None
    data_dir: Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())] = Path(".sayso")

    tavily_api_key: Key | None = None
    tavily_base_url: WebAddress | None = None
    smtp_url: Annotated[SecretStr, AfterValidator(_smtp_address)] | None = None
    smtp_from: Annotated[str, AfterValidator(_mailbox)] | None = None
    smtp_oauth_token_url: Annotated[WebAddress, AfterValidator(_safe_for_tokens)] | None = None
    smtp_oauth_client_id: str | None = None
    smtp_oauth_client_secret: Key | None = None
    smtp_oauth_scope: str | None = None
    smtp_oauth_refresh_token: Key | None = None
    sql_url: PostgresAddress | None = None
    open_meteo_api_key: Key | None = None

    log_level: Annotated[Literal["debug", "info", "warning", "error"], BeforeValidator(_level)] = "info"
    log_format: Annotated[Literal["json", "console"], BeforeValidator(str.lower)] = Field(
        default_factory=lambda: "console" if sys.stderr.isatty() else "json"
    )
    log_text: bool = False

    @classmethod
    def settings_customise_sources(
        cls, settings_cls: type[BaseSettings], init_settings: PydanticBaseSettingsSource, *_: Any, **__: Any
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        # Each field has exactly one name. With aliases and a prefix, pydantic would also read
        # SAYSO_PORT, which Kubernetes sets to a URL wherever a service is called sayso.
        found = {field: os.environ.get(variable(field), "").strip() for field in cls.model_fields}
        found["openai_base_url"] = found["openai_base_url"] or os.environ.get(_OLD_BASE_URL, "").strip()
        found["google_api_key"] = found["google_api_key"] or os.environ.get(_OTHER_GOOGLE_KEY, "").strip()
        given = {field: value for field, value in found.items() if value}
        return init_settings, InitSettingsSource(settings_cls, given)

    @model_validator(mode="after")
    def _mail_has_a_sender(self) -> Self:
        if self.smtp_url and not self.smtp_from:
            raise ValueError("SMTP_URL is set, so set SMTP_FROM to the address that mail is sent from")
        credential = self.smtp_oauth_client_secret or self.smtp_oauth_refresh_token
        if any(oauth := (self.smtp_oauth_token_url, self.smtp_oauth_client_id, credential)) and not all(
            oauth
        ):
            raise ValueError(
                "OAuth needs SMTP_OAUTH_TOKEN_URL, SMTP_OAUTH_CLIENT_ID and SMTP_OAUTH_CLIENT_SECRET"
            )
        return self

    @property
    def token_keys(self) -> list[str]:
        return [key.strip() for key in reveal(self.token_key).split(",") if key]

    def require_accounts(self) -> str:
        """For MCP servers that are personal. Returns the public address."""
        if not (self.public_url and self.token_key):
            raise SetupError(
                'An MCP server has auth = "personal". Set SAYSO_PUBLIC_URL to the https:// address at which '
                "people's browsers reach Sayso, and SAYSO_TOKEN_KEY to the output of: openssl rand -hex 32"
            )
        return self.public_url

    def require_slack(self) -> None:
        bot, app = reveal(self.slack_bot_token), reveal(self.slack_app_token)
        if bot.startswith("xapp-") and app.startswith("xoxb-"):
            raise SetupError(
                "SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped: "
                "the bot token starts with xoxb- and the app token with xapp-."
            )
        problems = []
        if not bot.startswith("xoxb-"):
            problems.append(
                f"SLACK_BOT_TOKEN {'does not start with xoxb-' if bot else 'is not set'}. "
                "Copy the Bot User OAuth Token from your Slack app's OAuth & Permissions page."
            )
        if app and not app.startswith("xapp-"):
            problems.append(
                "SLACK_APP_TOKEN does not start with xapp-. Generate an App-Level Token "
                "with the scope connections:write on your Slack app's Basic Information page."
            )
        if not app and not self.slack_signing_secret:
            problems.append("Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.")
        if not app and reveal(self.slack_signing_secret).startswith(("xox", "xapp-")):
            problems.append(
                "SLACK_SIGNING_SECRET holds a token. "
                "Copy the Signing Secret from your Slack app's Basic Information page."
            )
        if problems:
            raise refuse("the Slack settings", problems)

    def server_of(self, model: str) -> tuple[SecretStr | None, str | None]:
        """The key and the address for a model of this name."""
        return {
            OPENAI: (self.openai_api_key, self.openai_base_url),
            ANTHROPIC: (self.anthropic_api_key, self.anthropic_base_url),
            GOOGLE: (self.google_api_key, self.google_gemini_base_url),
        }[split_name(model)[0]]

    def require_model(self, *names: str) -> None:
        """Each of these models, or else SAYSO_MODEL, has its package and its key."""
        for name in names or (self.model,):
            require_package(name)
            vendor, (key, address) = split_name(name)[0], self.server_of(name)
            if not key and urlsplit(address or "").hostname in (None, urlsplit(vendor.home).hostname):
                raise SetupError(
                    f"{vendor.key} is not set, and the model {name} needs it. "
                    f"Set it, or set {vendor.address} to a server that needs no key."
                )
            if reveal(key).startswith(("xox", "xapp-", "tvly-")):
                raise SetupError(
                    f"{vendor.key} holds a Slack or Tavily key. Set it to the model server's key."
                )

    def secrets(self) -> list[str]:
        """Every string that must stay out of logs."""
        found = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        found += self.token_keys
        found += filter(None, (os.environ.get(f"{name}_API_KEY") for name in ("LANGSMITH", "LANGCHAIN")))
        found += _otel_keys()
        passwords = [password_of(reveal(url)) for url in (self.database_url, self.sql_url)]
        passwords += [os.environ.get("PGPASSWORD", "")]
        servers = (self.slack_api_url, self.openai_base_url, self.embedding_base_url, self.tavily_base_url)
        gateways = (self.anthropic_base_url, self.google_gemini_base_url)
        urls = filter(None, (reveal(self.smtp_url), *servers, *gateways))
        passwords += [unquote(urlsplit(url).password or "") for url in urls]
        for password in filter(None, passwords):
            found += [password, quote(password, safe="")]
        return list(dict.fromkeys(found))


def _otel_keys() -> list[str]:
    """The exporter logs a header that it cannot read. A short value, such as a tenant's name, is no key."""
    headers = ",".join(os.environ.get(f"OTEL_EXPORTER_OTLP_{kind}HEADERS", "") for kind in ("", "TRACES_"))
    values = (re.split("[=:]", header, maxsplit=1)[-1].strip() for header in headers.split(","))
    return [form for value in values if len(value) >= 12 for form in (value, unquote(value))]


def require_package(model: str) -> None:
    vendor, own_name = split_name(model)
    if not own_name:
        raise SetupError(f"The model {model} lacks a name. Write it as {vendor.prefix}:NAME.")
    if not vendor.is_installed:
        raise SetupError(
            f"The model {model} needs Sayso's {vendor.extra} extra. In Sayso's checkout, run: "
            f"{sys.executable} -m pip install -c constraints.txt '.[{vendor.extra}]'"
        )


def variable(field: str) -> str:
    """The environment variable behind a field of Settings."""
    return field.upper() if field.startswith(_UNPREFIXED) else f"SAYSO_{field.upper()}"


VARIABLES = (*map(variable, Settings.model_fields), _OLD_BASE_URL, _OTHER_GOOGLE_KEY, *_FOR_ASK)


def load_settings(only: Collection[str] | None = None) -> Settings:
    """Also puts .env into the environment, where LangSmith and users' own graphs look.

    With `only`, the other fields' variables are dropped unread.
    """
    load_env_file(ENV_FILE, VARIABLES)
    for field in Settings.model_fields:
        if only is not None and field not in only:
            os.environ.pop(variable(field), None)
    try:
        return Settings()
    except ValidationError as error:
        problems = [
            "".join(f"{variable(str(field))}: " for field in problem["loc"][:1]) + reason(problem)
            for problem in error.errors()
            if problem["type"] != "default_factory_not_called"
        ]
        raise refuse("the settings in the environment or .env", problems) from None


def reveal(secret: SecretStr | None) -> str:
    return secret.get_secret_value() if secret else ""
