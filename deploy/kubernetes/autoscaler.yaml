apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: farkle
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: farkle
  minReplicas: 2
  maxReplicas: 20
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          # Of the request, so half a core.
          averageUtilization: 100
