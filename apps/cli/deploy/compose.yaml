# Beside this file: the Dockerfile with its tarball, and the pallu.env and Caddyfile of `pallu setup --docker`.
services:
  pallu:
    build: .
    env_file: pallu.env
    environment:
      TRUST_PROXY: uniquelocal
    volumes:
      - data:/var/lib/pallu
      - public:/var/cache/pallu
    restart: unless-stopped
    stop_grace_period: 30s

  caddy:
    image: caddy:2
    environment:
      PALLU_HOST: pallu
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - public:/var/cache/pallu:ro
      - certificates:/data
    restart: unless-stopped

volumes:
  data:
  public:
  certificates:
