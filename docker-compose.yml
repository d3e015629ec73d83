# The production stack. Settings go in a file .env beside this one: see docs/hosting.md.
name: farpost

x-farpost: &farpost
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://farpost@postgres/farpost
    FARPOST_DATABASE_PASSWORD_FILE: /secrets/postgres_password
    REDIS_URL: redis://redis:6379/0
    FARPOST_URL: ${FARPOST_URL:-http://127.0.0.1:${FARPOST_PORT:-8000}}
    FARPOST_SECRET_KEY: ${FARPOST_SECRET_KEY:-}
    EMAIL_URL: ${EMAIL_URL:-}
    FARPOST_MAIL_FROM: ${FARPOST_MAIL_FROM:-}
    INBOX_URL: ${INBOX_URL:-}
    INBOX_ADDRESS: ${INBOX_ADDRESS:-}
    FARPOST_CHAT_HOSTS: ${FARPOST_CHAT_HOSTS:-}
  volumes:
    - data:/data
    - secrets:/secrets
  depends_on:
    init: { condition: service_completed_successfully }
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  # Makes the secrets, waits for PostgreSQL to start with its password, and migrates.
  init:
    <<: *farpost
    command: farpost prepare --wait 120
    restart: "no"
    depends_on: []

  web:
    <<: *farpost
    ports:
      - "127.0.0.1:${FARPOST_PORT:-8000}:8000"
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request; urllib.request.urlopen("http://127.0.0.1:8000/health/")
      interval: 30s
      timeout: 10s
      start_period: 30s

  # Plays the leagues' sessions, and does nothing that could keep one waiting.
  worker: &worker
    <<: *farpost
    command: celery -A farpost.celery worker --queues runs --concurrency 2
    stop_grace_period: 1m
    healthcheck:
      test: celery -A farpost.celery inspect ping --timeout 10 -d celery@$$HOSTNAME
      interval: 1m
      timeout: 30s
      start_period: 30s

  # Mail, chat, the mailbox, reminders and solo sessions. Each has a process.
  worker-messages:
    <<: *worker
    command: celery -A farpost.celery worker --queues messages,solo --concurrency 5

  # The analysis after a run, and backups.
  worker-slow:
    <<: *worker
    command: celery -A farpost.celery worker --queues slow --concurrency 1
    cpu_shares: 128 # The others have 1024, so saves and runs go first.

  beat:
    <<: *farpost
    command: celery -A farpost.celery beat

  # HTTPS for FARPOST_URL. It starts only if .env has COMPOSE_PROFILES=caddy.
  caddy:
    image: caddy:2
    profiles: [caddy]
    restart: unless-stopped
    environment:
      FARPOST_URL: ${FARPOST_URL:-}
    ports: ["80:80", "443:443", "443:443/udp"]
    configs:
      - { source: caddyfile, target: /etc/caddy/Caddyfile }
    volumes:
      - caddy:/data
    depends_on: [web]

  postgres:
    image: postgres:17
    restart: unless-stopped
    entrypoint:
      - sh
      - -c
      - until [ -s /secrets/postgres_password ]; do sleep 1; done; exec docker-entrypoint.sh postgres
    environment:
      POSTGRES_USER: farpost
      POSTGRES_PASSWORD_FILE: /secrets/postgres_password
    volumes:
      - postgres:/var/lib/postgresql/data
      - secrets:/secrets:ro
    depends_on:
      init: { condition: service_started }
    healthcheck:
      test: pg_isready -h 127.0.0.1 -U farpost
      interval: 5s
      start_period: 1m

  # Only carries tasks, which the next sweep would queue again, so it keeps nothing on disk.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: redis-cli ping
      interval: 5s

configs:
  caddyfile:
    file: ./Caddyfile

volumes:
  caddy:
  data:
  secrets:
  postgres:
