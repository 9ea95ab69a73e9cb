apiVersion: apps/v1
kind: Deployment
metadata:
  name: farkle
  labels: &labels
    app.kubernetes.io/name: farkle
spec:
  # No `replicas`: the autoscaler sets it, and each apply would undo that.
  selector:
    matchLabels: *labels
  strategy:
    rollingUpdate:
      maxUnavailable: 0
  template:
    metadata:
      labels: *labels
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8000"
    spec:
      automountServiceAccountToken: false
      # Service links would add FARKLE_* variables that are not settings.
      enableServiceLinks: false
      # Longer than the drain and the requests that may still be running after it.
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: *labels
      containers:
        - name: farkle
          image: farkle
          ports:
            - name: http
              containerPort: 8000
          env:
            - name: FARKLE_SIGNING_KEYS
              valueFrom:
                secretKeyRef:
                  name: farkle-keys
                  key: signing-keys
            # Rooms are off without this Secret.
            - name: FARKLE_ROOMS_URL
              valueFrom:
                secretKeyRef:
                  name: farkle-rooms
                  key: url
                  optional: true
            # Time for every node to learn that the pod is going.
            - name: FARKLE_DRAIN_SECONDS
              value: "10"
          resources:
            requests:
              cpu: 500m
              memory: 256Mi
            # The CPU limit also sets the number of workers. Allow 256Mi for each extra one:
            # docs/deploying.md has a worker's peak.
            limits:
              cpu: "1"
              memory: 512Mi
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 1
            failureThreshold: 60
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
