image: functions:dev
replicas:
  router: 1
  runner: 1
gates:
  cache: "off"
  watch: "off"
