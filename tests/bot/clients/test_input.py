"""What a host may set for a client, and what a client may send."""

import tomllib

import pytest

from bot.approvals.options import ToolPolicy
from bot.clients.bodies import BadBody, Question, parse
from bot.clients.options import ClientOptions, client_problems
from graphs.runtime.secrets import register_secrets

CI = ClientOptions(token_env="CI_TOKEN", channel="C1", tools=("deploy",))
PROD = 'when.env.is = "prod"'


@pytest.mark.parametrize(
    ("policy", "problem"),
    [
        ('approvers = ["S1"]', None),
        ('approval = "forbidden"', None),
        (f'approval = "never"\nrules = [{{ {PROD}, approvers = ["U1"] }}]', None),
        ('approval = "never"', "has no approvers"),
        ('approvers = ["requester"]', "too few approvers for this tool"),
        ('approvers = ["requester", "U1"]\nquorum = 2', "too few approvers"),
        (f'rules = [{{ {PROD}, approvers = ["U1"] }}]', "too few approvers for this tool"),
        (f'approvers = ["U1"]\nrules = [{{ {PROD}, approvers = ["requester"] }}]', "for rule 1"),
        ('approvers = ["S1"]\nusers = ["U1"]', "only for its users"),
        ('approvers = ["S1"]\nchannels = ["C2"]', "does not list C1"),
    ],
)
def test_a_clients_tool_must_be_one_that_people_can_approve(policy, problem):
    found = client_problems({"ci": CI}, {"deploy": ToolPolicy.model_validate(tomllib.loads(policy))})
    assert [problem in each for each in found] == ([True] if problem else [])


@pytest.mark.parametrize(
    ("rest", "problem"),
    [
        ('"args": {}', "args: Extra"),
        ('"arguments": []', "arguments: Input should be a valid dictionary"),
        ('"arguments": {"env": "test", "env": "prod"}', "'env' is there twice"),
        ('"arguments": {"amount": NaN}', "not finite"),
        ('"arguments": {"amount": 1e999}', "not finite"),
        (r'"arguments": {"a": ["\u0000"]}', "NUL"),
        (r'"arguments": {"\ud800": 1}', "(?i)unicode"),
        (f'"arguments": {{"a": {"[" * 21}{"]" * 21}}}', "20 deep"),
        (f'"arguments": {"[" * 100_000}', "not valid JSON"),
        (f'"reason": "{"x" * 2001}"', "at most 2000"),
    ],
    ids=lambda text: text[:30],
)
def test_a_body_that_could_be_misread_is_refused(rest, problem):
    with pytest.raises(BadBody, match=problem):
        parse(Question, f'{{"tool": "deploy", {rest}}}'.encode())


def test_secrets_are_masked_at_any_depth():
    register_secrets("hunter2-hunter2")
    body = b'{"tool": "t", "arguments": {"a": [{"b": "-p hunter2-hunter2"}]}, "preview": "hunter2-hunter2"}'
    question = parse(Question, body)
    assert (question.arguments, question.preview) == ({"a": [{"b": "-p [secret]"}]}, "[secret]")
