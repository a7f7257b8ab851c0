# Built from the root of a checkout: docker build -f deploy/Dockerfile .
# The full image has the compiler that SQLite's driver may need.
FROM node:20-bookworm AS build
WORKDIR /source
COPY . .
RUN npm ci --no-audit --no-fund \
    && npm prune --omit=dev --ignore-scripts \
    && npm pack --ignore-scripts --pack-destination /tmp \
    && mkdir /package \
    && tar -xzf /tmp/asswad-grocery-*.tgz -C /package --strip-components 1 \
    && mv node_modules /package/

FROM node:20-bookworm-slim
COPY --from=build /package /opt/asswad
RUN chmod +x /opt/asswad/server/dist/main.js \
    && ln -s /opt/asswad/server/dist/main.js /usr/local/bin/asswad \
    && install -d -o node -g node /data /backups /srv/asswad
ENV NODE_ENV=production HOST=0.0.0.0 DATA_DIR=/data BACKUP_DIR=/backups
USER node
WORKDIR /data
VOLUME ["/data", "/backups"]
EXPOSE 3000 3001 8000
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:8000/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["asswad"]
CMD ["start"]
