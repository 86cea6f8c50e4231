apiVersion: v2
name: router
version: 0.1.0
