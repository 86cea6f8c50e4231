apiVersion: apps/v1
kind: Deployment
metadata: { name: app }
spec:
  replicas: ${{ APPS }}
  selector:
    matchLabels: { app: app }
  template:
    metadata:
      labels: { app: app }
    spec:
      containers:
        - name: app
          image: node:24-slim
          command: [node, /code/app.mjs]
          env: [{ name: API_KEY, value: "${{ API_KEY }}" }]
          resources:
            requests: { cpu: 20m }
            limits: { cpu: 250m }
          readinessProbe: { httpGet: { path: /health, port: 8080 }, periodSeconds: 1, timeoutSeconds: 5 }
          volumeMounts: [{ name: code, mountPath: /code }]
      volumes: [{ name: code, configMap: { name: code } }]
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: workers }
spec:
  selector:
    matchLabels: { app: workers }
  template:
    metadata:
      labels: { app: workers }
    spec:
      containers:
        - name: workers
          image: node:24-slim
          command: [node, /code/workers.mjs]
          env: [{ name: MODE, value: "${{ MODE }}" }]
          readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 }
          volumeMounts: [{ name: code, mountPath: /code }]
      volumes: [{ name: code, configMap: { name: code } }]
---
apiVersion: v1
kind: Service
metadata: { name: app }
spec:
  selector: { app: app }
  ports: [{ port: 80, targetPort: 8080 }]
---
apiVersion: v1
kind: Service
metadata: { name: workers }
spec:
  selector: { app: workers }
  ports: [{ port: 80, targetPort: 8080 }]
