# Countersign on one machine. docs/deploy.md says how to write .env, and what to change for production.
name: countersign

x-countersign: &countersign
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  # Longer than the drain that SIGTERM begins, which outlasts the two minutes that a mail may take.
  stop_grace_period: 150s
  depends_on:
    postgres: { condition: service_healthy }
    temporal-namespace: { condition: service_completed_successfully }

x-settings: &settings
  DATABASE_URL: postgres://countersign@postgres:5432/countersign
  PGPASSWORD: &password ${POSTGRES_PASSWORD:?see docs/deploy.md}
  TEMPORAL_ADDRESS: temporal:7233
  TEMPORAL_NAMESPACE: countersign
  COUNTERSIGN_ENCRYPTION_KEYS: ${COUNTERSIGN_ENCRYPTION_KEYS:?see docs/deploy.md}
  COUNTERSIGN_SEAL_KEY: ${COUNTERSIGN_SEAL_KEY:?see docs/deploy.md}
  COUNTERSIGN_TRUSTED_KEYS: ${COUNTERSIGN_TRUSTED_KEYS:?see docs/deploy.md}

x-temporal-job: &temporal-job
  image: temporalio/admin-tools:1.31.3
  user: temporal
  restart: on-failure:5
  volumes: ['./deploy:/deploy:ro']

services:
  # The API and the console. It alone holds the signing key.
  server:
    <<: *countersign
    command: [serve, --host, 0.0.0.0, --port, '8080']
    environment:
      <<: *settings
      COUNTERSIGN_PUBLIC_URL: ${COUNTERSIGN_PUBLIC_URL:-http://127.0.0.1:8080}
      COUNTERSIGN_TEMPORAL_UI_URL: http://127.0.0.1:8233
      COUNTERSIGN_SIGNING_KEY: ${COUNTERSIGN_SIGNING_KEY:?see docs/deploy.md}
    # The identity provider, and other settings of the API.
    env_file: [{ path: .env.server, required: false }]
    ports: ['127.0.0.1:8080:8080']

  # Runs models and tools, and holds only public keys. Add more with --scale worker=N.
  worker:
    <<: *countersign
    command: [worker, --host, 0.0.0.0, --port, '8080']
    environment: *settings
    # The model, its API key, and the credentials of your tools.
    env_file: [{ path: .env.worker, required: false }]

  postgres:
    image: postgres:16.15
    user: postgres
    restart: unless-stopped
    environment:
      POSTGRES_USER: countersign
      POSTGRES_PASSWORD: *password
    volumes: ['postgres:/var/lib/postgresql/data']
    healthcheck:
      # Over TCP, which is closed while the image sets up a new cluster.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, countersign]
      interval: 3s
      retries: 40

  temporal-schema:
    <<: *temporal-job
    entrypoint: [/bin/sh, /deploy/temporal-schema.sh]
    environment:
      SQL_PASSWORD: *password
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.3
    user: temporal
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: countersign
      POSTGRES_PWD: *password
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/config/dynamicconfig/countersign.yaml
    volumes: ['./deploy/temporal-config.yaml:/etc/temporal/config/dynamicconfig/countersign.yaml:ro']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '7233']
      interval: 3s
      retries: 60
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    <<: *temporal-job
    entrypoint: [/bin/sh, /deploy/temporal-namespace.sh]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_NAMESPACE: countersign
    depends_on:
      temporal: { condition: service_healthy }

  temporal-ui:
    image: temporalio/ui:2.54.1
    user: temporal
    restart: unless-stopped
    environment:
      TEMPORAL_ADDRESS: temporal:7233
      TEMPORAL_DEFAULT_NAMESPACE: countersign
      # It has no login.
      TEMPORAL_DISABLE_WRITE_ACTIONS: 'true'
    ports: ['127.0.0.1:8233:8080']
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, '8080']
      interval: 10s
    depends_on:
      temporal: { condition: service_healthy }

volumes:
  postgres:
