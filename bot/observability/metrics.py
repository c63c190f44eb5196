"""What Prometheus reads at /metrics. The first three describe the database; the rest, this replica."""

from prometheus_client import Counter, Gauge, Histogram

QUEUE_DEPTH = Gauge("sayso_queue_depth", "Requests that have not begun")
QUEUE_AGE = Gauge("sayso_queue_age_seconds", "How long the oldest of them has waited")
APPROVALS_WAITING = Gauge("sayso_approvals_waiting", "Cards that wait for a decision")
CLIENTS_WAITING = Gauge("sayso_clients_waiting", "Calls of outside clients that wait on this replica")
FIRST_TEXT = Histogram(
    "sayso_first_text_seconds",
    "From storing a request until Slack has its first text",
    buckets=(0.25, 0.5, 1, 2, 4, 8, 15, 30, 60, 120, 300),
)
TURNS = Counter("sayso_turns", "Turns that ended", ["outcome"])
TOKENS = Counter("sayso_tokens", "Tokens of model calls", ["direction"])
DOLLARS = Counter("sayso_cost_dollars", "Cost of the model calls whose price is known")
SLACK_REFUSALS = Counter("sayso_slack_refusals", "Calls that Slack refused or failed", ["method", "error"])
