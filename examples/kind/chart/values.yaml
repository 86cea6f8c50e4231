image: router:dev
replicas: 1
cache:
  mode: "off"
