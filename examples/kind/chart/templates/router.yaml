apiVersion: apps/v1
kind: Deployment
metadata:
  name: router
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: { app: router }
  template:
    metadata:
      labels: { app: router }
    spec:
      containers:
        - name: router
          image: {{ .Values.image }}
          env:
            - name: CACHE
              value: {{ .Values.cache.mode | quote }}
          resources:
            requests: { cpu: 100m }
            limits: { memory: 256Mi }
          readinessProbe:
            tcpSocket: { port: 8080 }
            periodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: router
spec:
  selector: { app: router }
  ports:
    - { port: 80, targetPort: 8080 }
