import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Some are stable, and some went between 1.24 and 1.27. */
const RESOURCES = [
  ["apps/v1", "Deployment"],
  ["apps/v1", "StatefulSet"],
  ["batch/v1", "Job"],
  ["batch/v1beta1", "CronJob"],
  ["autoscaling/v2beta2", "HorizontalPodAutoscaler"],
] as const;

function manifest(number: number): string {
  const [apiVersion, kind] = RESOURCES[number % RESOURCES.length] ?? RESOURCES[0];
  return `apiVersion: ${apiVersion}
kind: ${kind}
metadata:
  name: service-${number}
  labels:
    app.kubernetes.io/name: service-${number}
  annotations:
    example.com/owner: team-${number % 20}
spec:
  replicas: 2
  selector:
    matchLabels:
      app.kubernetes.io/name: service-${number}
  template:
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      containers:
        - name: main
          image: registry.example.com/service-${number}:1.0.${number}
          args: ["--port=8080", "--log-level=info"]
          env:
            - name: WORKERS
              value: "4"
          resources:
            limits: { cpu: 500m, memory: 256Mi }
          volumeMounts:
            - name: settings
              mountPath: /etc/service
      volumes:
        - name: settings
          configMap:
            name: service-${number}
`;
}

/** Writes made-up Kubernetes manifests, a file for each. Returns the folder. */
export function generateManifests(folder: string, count: number): string {
  mkdirSync(folder, { recursive: true });
  for (let number = 0; number < count; number++)
    writeFileSync(join(folder, `service-${number}.yaml`), manifest(number));
  return folder;
}
