"""Checks the optional services: web search, mail, the team's database and outside clients."""

from contextlib import aclosing

from bot.config.settings import Settings
from bot.config.tables import Config
from bot.doctor.findings import Findings, ok, skip, warn
from bot.errors import SetupError
from bot.http.approvals import client_tokens
from bot.toolbox import mailer_of
from graphs.tools.sql.database import Database
from graphs.tools.web import Web


async def check_search(settings: Settings, config: Config) -> Findings:
    if not settings.tavily_api_key:
        yield skip("Web search, research and travel are off. TAVILY_API_KEY turns them on.")
        return
    key = settings.tavily_api_key.get_secret_value()
    async with aclosing(Web(key, settings.tavily_base_url, config.web)) as web:
        await web.search("Slack", max_results=1)
    yield ok("Tavily answers.")


async def check_mail(settings: Settings) -> Findings:
    try:
        mailer = mailer_of(settings)
    except ValueError as error:
        raise SetupError(str(error)) from None
    if not mailer:
        yield skip("send_email is off. SMTP_URL and SMTP_FROM turn it on.")
        return
    await mailer.check()
    yield ok("The mail server accepts the connection, and any login in SMTP_URL.")


async def check_sql(settings: Settings, config: Config) -> Findings:
    if not settings.sql_url:
        yield skip("The database tools are off. SAYSO_SQL_URL turns them on.")
        return
    if settings.sql_url == settings.database_url:  # before the first start there are no tables to tell by
        raise SetupError("SAYSO_SQL_URL is Sayso's own database. Point it at another database.")
    database = Database(settings.sql_url.get_secret_value(), config.sql)
    async with database.transaction():
        pass
    yield ok("The database in SAYSO_SQL_URL answers.")
    for problem in await database.problems():
        yield warn(problem)


async def check_clients(config: Config) -> Findings:
    if config.clients:
        client_tokens(config.clients)
        yield ok(f"Each has a token of its own: {', '.join(config.clients)}.")
