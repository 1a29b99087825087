FROM node:24.21.0-bookworm-slim AS build
WORKDIR /app
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24.21.0-bookworm-slim
# Temporal's native client checks TLS against the system's certificates.
RUN apt-get update \
  && apt-get install -y --no-install-recommends ca-certificates \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json package.json
COPY --from=build /app/dist dist
COPY --from=build /app/examples/shop examples/shop
ENV NODE_ENV=production
ENV COUNTERSIGN_CONFIG=examples/shop/countersign.config.ts
ENV COUNTERSIGN_HOME=/tmp/countersign
USER node
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=30s CMD ["node", "-e", "fetch('http://127.0.0.1:8080/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/apps/cli/main.js"]
CMD ["worker", "--host", "0.0.0.0", "--port", "8080"]
