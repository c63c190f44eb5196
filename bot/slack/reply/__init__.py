"""An answer on its way into a thread: streamed where Slack allows it, and otherwise posted."""
