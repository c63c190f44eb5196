"""Research: a report from the web, with checked citations."""
