"""The demo model: an OpenAI-compatible server that follows scripts and reports what the real tools return."""
