apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: farkle
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: farkle
