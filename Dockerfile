FROM node:22-slim AS build
WORKDIR /app
COPY . .
RUN node server/bootstrap.js && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN install -d -o node -g node /data
USER node
ENV SNAKEPIT_DATABASE=/data/snakepit.db
VOLUME /data
EXPOSE 3000
# Not through npm, so that SIGTERM reaches the server.
ENTRYPOINT ["node", "dist/server/cli/main.js"]
