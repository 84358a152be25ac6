# From the root of a checkout: docker build -f docs/deploy/Dockerfile -t fireteam .
FROM python:3.13-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY config config
COPY db db
COPY plugins plugins
RUN python -m venv /opt/fireteam && /opt/fireteam/bin/pip install --no-cache-dir .

FROM python:3.13-slim
COPY --from=build /opt/fireteam /opt/fireteam
RUN useradd --system fireteam && install -d -o fireteam -m 700 /data
USER fireteam
WORKDIR /data
VOLUME /data
ENV PATH=/opt/fireteam/bin:$PATH FIRETEAM_DATABASE_URL=sqlite:///data/fireteam.sqlite3
ENTRYPOINT ["fireteam"]
CMD ["run"]
