"""What the host sets: the environment, .env and sayso.toml, and the checks on them."""
