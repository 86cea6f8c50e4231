FROM node:24-slim
COPY server.mjs /app/
USER node
CMD ["node", "/app/server.mjs"]
