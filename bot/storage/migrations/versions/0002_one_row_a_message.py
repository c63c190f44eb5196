"""Lets a Slack message belong to one row of `posts`. A file's id, which begins with a letter, is left out."""

from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.execute("LOCK posts IN SHARE ROW EXCLUSIVE MODE")  # older replicas may still be running
    # A message shows what was written into it last.
    op.execute(
        """DELETE FROM posts USING posts AS later
        WHERE posts.ts ~ '^[0-9]' AND (later.channel, later.ts) = (posts.channel, posts.ts)
            AND (later.created_at, later.key) > (posts.created_at, posts.key)"""
    )
    op.execute("CREATE UNIQUE INDEX ON posts (channel, ts) WHERE ts ~ '^[0-9]'")
