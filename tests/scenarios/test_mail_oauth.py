"""Mail through a server that takes only OAuth tokens."""

import pytest
from aiohttp import web

from tests.support.model import call
from tests.support.serving import HttpServer

FREE = '[tools.send_email]\napproval = "never"'
MAIL = call("send_email", to=["max@example.com"], subject="Hi", body="Hello")
SCOPE, SECRET = "https://outlook.office365.com/.default", "sample-client-secret-1"


class TokenEndpoint(HttpServer):
    def __init__(self, smtp):
        self.smtp, self.issued = smtp, 0

    def routes(self):
        return [web.post("/token", self._issue)]

    async def _issue(self, request):
        wanted = {
            "grant_type": "client_credentials",
            "client_id": "app",
            "client_secret": SECRET,
            "scope": SCOPE,
        }
        if dict(await request.post()) != wanted:
            return web.json_response(
                {"error": "invalid_client", "error_description": "Bad secret."}, status=401
            )
        self.issued += 1
        self.smtp.bearers.add(token := f"token-{self.issued}")
        return web.json_response({"token_type": "Bearer", "access_token": token, "expires_in": 3599})


@pytest.fixture
async def endpoint(team, smtp, model):
    smtp.login = ("sayso@example.com", "no password works")
    model.script(lambda request: request.messages[-1]["content"] if request.tool_results else MAIL)
    async with TokenEndpoint(smtp) as endpoint:
        team.env |= {
            "SMTP_URL": f"smtp://sayso%40example.com@127.0.0.1:{smtp.port}",
            "SMTP_OAUTH_TOKEN_URL": f"{endpoint.origin}/token",
            "SMTP_OAUTH_CLIENT_ID": "app",
            "SMTP_OAUTH_CLIENT_SECRET": SECRET,
            "SMTP_OAUTH_SCOPE": SCOPE,
        }
        yield endpoint


async def test_a_token_is_kept_until_it_is_refused(team, smtp, endpoint):
    await team.start(FREE)
    for _ in range(2):
        assert "Sent to" in (await team.ask("@Sayso mail")).text
    assert endpoint.issued == 1
    smtp.bearers.clear()
    assert "refused the OAuth token" in (await team.ask("@Sayso mail")).text
    assert "Sent to" in (await team.ask("@Sayso mail")).text
    assert (endpoint.issued, len(smtp.mails)) == (2, 3)


async def test_a_wrong_secret_sends_nothing_and_says_why(team, smtp, endpoint):
    await team.start(FREE, SMTP_OAUTH_CLIENT_SECRET="another-secret-2")
    assert "gave no token, so nothing was sent: Bad secret." in (await team.ask("@Sayso mail")).text
    assert smtp.mails == []
