FROM node:24-slim
COPY router.mjs runner.mjs /app/
USER node
WORKDIR /app
