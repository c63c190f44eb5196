"""Who must approve a call, and the lifecycle of that approval. It imports no thread, turn or Slack."""
