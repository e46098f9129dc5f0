# Beside this file, put the tarball that `npm pack` makes in the checkout.
FROM node:22-bookworm AS install
WORKDIR /opt/pallu
COPY pallu-*.tgz /tmp/pallu.tgz
RUN npm init --yes && npm install /tmp/pallu.tgz

FROM node:22-bookworm-slim
COPY --from=install /opt/pallu /opt/pallu
RUN install -d -o node -m 700 /var/lib/pallu && install -d -o node /var/cache/pallu
USER node
ENV PATH=/opt/pallu/node_modules/.bin:$PATH DATA_DIR=/var/lib/pallu PUBLIC_DIR=/var/cache/pallu HOST=0.0.0.0 MALLOC_ARENA_MAX=2 MALLOC_MMAP_THRESHOLD_=262144
VOLUME /var/lib/pallu
EXPOSE 3000 3001 4000
HEALTHCHECK CMD node -e "fetch('http://127.0.0.1:4000/api/health').then(({ ok }) => process.exit(ok ? 0 : 1))"
CMD ["pallu", "serve"]
