"""Who must approve a call, and the lifecycle of that approval. It knows no thread, turn or Slack."""
