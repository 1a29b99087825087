#!/usr/bin/env bash
# Usage: check-audit-logs.sh FOLDER. Each log's name starts with the status that `audit verify` must give it.
set -uo pipefail
wrong=0
for log in "${1:?Name a folder of audit logs}"/*.jsonl; do
  name=$(basename "$log")
  said=$(node dist/apps/cli/main.js audit verify "$log" 2>&1)
  status=$?
  if [ "$status" = "${name%%-*}" ]; then
    echo "ok    $name"
  else
    echo "WRONG $name gave $status: $said"
    wrong=1
  fi
done
exit "$wrong"
