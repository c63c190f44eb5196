# The bot and its database. Fill in .env, then: docker compose up --build --detach
services:
  bot:
    build:
      context: .
      args:
        EXTRAS: all
    env_file: .env
    environment:
      DATABASE_URL: host=postgres dbname=sayso user=sayso
      # Apart from the address, in which some of a password's characters would need escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD}
      SAYSO_HOST: 0.0.0.0
      PORT: "3000"
    ports:
      - 127.0.0.1:${PORT:-3000}:3000
    volumes:
      # Holds sayso.toml and whatever it names: your own tools, graphs and documents.
      - ./config:/home/sayso/config:ro
    working_dir: /home/sayso/config
    depends_on:
      postgres:
        condition: service_healthy
    init: true
    restart: unless-stopped
    stop_grace_period: 45s

  postgres:
    # postgres:17-bookworm plus pgvector. A volume needs the same major version, and its indexes the same Debian.
    image: pgvector/pgvector:pg17-bookworm
    environment:
      POSTGRES_USER: sayso
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that runs during the first set-up answers on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sayso]
      interval: 3s
      retries: 20
    restart: unless-stopped

volumes:
  database:
