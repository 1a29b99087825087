#!/bin/sh
# Creates $TEMPORAL_NAMESPACE, and waits until it takes workflows. Safe to run again.
set -u

for _ in $(seq 60); do
  temporal operator namespace describe --namespace "$TEMPORAL_NAMESPACE" >/dev/null 2>&1 ||
    temporal operator namespace create --namespace "$TEMPORAL_NAMESPACE" --retention 168h
  temporal workflow count --namespace "$TEMPORAL_NAMESPACE" && exit 0
  sleep 1
done
exit 1
