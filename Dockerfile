FROM python:3.11-slim-bookworm AS build
# EXTRAS=anthropic, google, mcp, documents, otel or all adds those optional parts.
ARG EXTRAS=""
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /opt/sayso \
    && pip --python /opt/sayso/bin/python install --no-cache-dir -c constraints.txt ".${EXTRAS:+[$EXTRAS]}"

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --create-home sayso
COPY --from=build /opt/sayso /opt/sayso
ENV PATH=/opt/sayso/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    SAYSO_HOST=0.0.0.0 \
    PORT=3000
USER 10001
# sayso.toml is read from here.
WORKDIR /home/sayso
EXPOSE 3000
# http.client, because urllib would send the request to any HTTP_PROXY.
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["python", "-c", \
    "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
# No shell stands in between, so SIGTERM reaches the bot.
ENTRYPOINT ["sayso"]
CMD ["run"]
