# docs/deploying.md has the steps. The Secret farkle-keys is made apart, so that no key is in git.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  - name: farkle
    newName: registry.example.com/farkle
    newTag: 2.0.0
