# Two replicas behind nginx. docs/deploying.md has the steps.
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

services:
  farkle-1: *replica
  farkle-2: *replica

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
