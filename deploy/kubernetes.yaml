# Two replicas of Sayso. Set the image, create the Secret `sayso`, then: kubectl apply -f deploy/kubernetes.yaml
apiVersion: v1
kind: ConfigMap
metadata:
  name: sayso
data:
  sayso.toml: |
    [limits]
    shutdown_grace = "20s"
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sayso
spec:
  replicas: 2
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 0
  selector:
    matchLabels:
      app.kubernetes.io/name: sayso
  template:
    metadata:
      labels:
        app.kubernetes.io/name: sayso
    spec:
      # More than the preStop pause and shutdown_grace together.
      terminationGracePeriodSeconds: 45
      automountServiceAccountToken: false
      # Or the Service below would add variables that begin with SAYSO_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: sayso
      containers:
        - name: sayso
          image: registry.example.com/sayso:VERSION
          workingDir: /etc/sayso
          envFrom:
            - secretRef:
                name: sayso
          # These win over the Secret, which may be made from a .env that was written for one machine.
          env:
            - name: SAYSO_HOST
              value: 0.0.0.0
            - name: PORT
              value: "3000"
          ports:
            - name: http
              containerPort: 3000
          # Nothing is served until migrations are done. This allows five minutes.
          startupProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          # Not /readyz: a restart does not mend the database or Slack.
          livenessProbe:
            httpGet:
              path: /healthz
              port: http
            periodSeconds: 15
            timeoutSeconds: 5
            failureThreshold: 4
          readinessProbe:
            httpGet:
              path: /readyz
              port: http
            periodSeconds: 10
            timeoutSeconds: 8
            failureThreshold: 2
          lifecycle:
            preStop:
              # Time for the Service to stop sending events here.
              exec:
                command: [sleep, "5"]
          resources:
            requests:
              cpu: 500m
              memory: 512Mi
            limits:
              memory: 2Gi
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - name: config
              mountPath: /etc/sayso
              readOnly: true
            - name: home
              mountPath: /home/sayso
            - name: tmp
              mountPath: /tmp
      volumes:
        - name: config
          configMap:
            name: sayso
        - name: home
          emptyDir: {}
        - name: tmp
          emptyDir: {}
---
apiVersion: v1
kind: Service
metadata:
  name: sayso
spec:
  selector:
    app.kubernetes.io/name: sayso
  ports:
    - name: http
      port: 80
      targetPort: http
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sayso
spec:
  maxUnavailable: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: sayso
