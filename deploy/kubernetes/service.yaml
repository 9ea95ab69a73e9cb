apiVersion: v1
kind: Service
metadata:
  name: farkle
spec:
  selector:
    app.kubernetes.io/name: farkle
  ports:
    - name: http
      port: 80
      targetPort: http
