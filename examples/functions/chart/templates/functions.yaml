{{- range $name, $replicas := .Values.replicas }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
spec:
  replicas: {{ $replicas }}
  selector:
    matchLabels: { app: {{ $name }} }
  template:
    metadata:
      labels: { app: {{ $name }} }
    spec:
      containers:
        - name: {{ $name }}
          image: {{ $.Values.image }}
          command: [node, {{ $name }}.mjs]
          env:
            - { name: CACHE, value: {{ $.Values.gates.cache | quote }} }
            - { name: WATCH, value: {{ $.Values.gates.watch | quote }} }
            - { name: RUNNER, value: "http://runner" }
          ports:
            - { name: http, containerPort: 8080 }
          readinessProbe:
            tcpSocket: { port: http }
            periodSeconds: 1
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
spec:
  selector: { app: {{ $name }} }
  ports:
    - { port: 80, targetPort: http }
{{- end }}
