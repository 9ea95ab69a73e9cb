# Two replicas behind nginx, and a database for their rooms. docs/deploying.md has the steps.
name: farkle

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-replica: &replica
  <<: *hardened
  build: ../..
  # Longer than the drain and the requests that may still be running after it.
  stop_grace_period: 20s
  environment:
    FARKLE_SIGNING_KEYS: ${FARKLE_SIGNING_KEYS:?put a key in .env; farkle keygen prints one}
    # Not `:-`, which would turn an empty value, meaning none, into all.
    FARKLE_CORS_ORIGINS: ${FARKLE_CORS_ORIGINS-*}
    FARKLE_ROOMS_URL: postgresql://farkle:${POSTGRES_PASSWORD:?put one in .env; farkle keygen prints one}@postgres/farkle

services:
  farkle-1: *replica
  farkle-2: *replica

  # The replicas do not wait for it: without it, only rooms are unavailable.
  postgres:
    <<: *hardened
    image: postgres:17-alpine
    user: "70:70"
    # Its errors may otherwise quote a room's id.
    command: [postgres, -c, log_error_verbosity=terse, -c, log_min_error_statement=panic]
    tmpfs: [/tmp, /var/run/postgresql]
    environment:
      POSTGRES_USER: farkle
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - rooms:/var/lib/postgresql/data

  nginx:
    <<: *hardened
    image: nginx:1.30-alpine
    user: "101:101"
    tmpfs: [/tmp]
    ports:
      - "${PUBLIC_PORT:-8080}:8080"
      # - "443:8443" # For HTTPS
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      # - ./tls:/etc/nginx/tls:ro # For HTTPS
    depends_on:
      farkle-1: { condition: service_healthy }
      farkle-2: { condition: service_healthy }

volumes:
  rooms:
