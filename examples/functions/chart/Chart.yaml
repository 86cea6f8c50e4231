apiVersion: v2
name: functions
version: 0.1.0
