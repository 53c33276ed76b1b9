# Checks the GPUs of one node. The job fails unless all are healthy, and its log holds the verdicts.
#   GPUVET_IMAGE=… NODE=… GPUS=8 envsubst < kubernetes-job.yaml | kubectl create -f -
apiVersion: batch/v1
kind: Job
metadata:
  generateName: gpuvet-check-
  labels:
    app.kubernetes.io/name: gpuvet
spec:
  # A second try could hide a fault that comes and goes.
  backoffLimit: 0
  activeDeadlineSeconds: 900
  ttlSecondsAfterFinished: 86400
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      nodeSelector:
        kubernetes.io/hostname: "${NODE}"
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
        # So that a cordoned node can be checked.
        - { key: node.kubernetes.io/unschedulable, operator: Exists, effect: NoSchedule }
      containers:
        - name: gpuvet
          image: "${GPUVET_IMAGE}"
          command: [gpuvet, check, --expect-gpus, "${GPUS}", --out, /reports]
          env:
            # The CUDA driver and NVML, from NVIDIA's container runtime.
            - { name: NVIDIA_DRIVER_CAPABILITIES, value: "compute,utility" }
          resources:
            limits:
              nvidia.com/gpu: "${GPUS}"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: reports, mountPath: /reports }
      volumes:
        # A persistent volume in its place keeps the reports, and all nodes may share one.
        - { name: reports, emptyDir: {} }
