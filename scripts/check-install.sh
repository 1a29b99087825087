#!/usr/bin/env bash
# Installs the package into empty folders, and there takes `init`'s agent through an approval to its effect.
# Usage: scripts/check-install.sh [--locked] [tarball] [git]
# It uses the Node on PATH. `git` installs the last commit. `--locked` takes the dependencies' versions from
# this checkout's lock file, so that someone else's new release cannot change the result.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
dev=
trap '[ -z "$dev" ] || { kill "$dev"; wait "$dev"; } || true; rm -rf "$scratch"' EXIT

# The developer's own settings must not point this at their cluster, database or model.
for name in $(compgen -e | grep -E '^(COUNTERSIGN_|TEMPORAL_|DATABASE_URL|npm_package_)'); do
  [ "$name" = TEMPORAL_CLI ] || unset "$name"
done

countersign() { node_modules/.bin/countersign "$@"; }
# json EXPRESSION: evaluates it on stdin's JSON, which it calls `it`.
json() { node -p "const it = JSON.parse(require('fs').readFileSync(0, 'utf8')); $1"; }
locked() { json "it.packages['node_modules/$1'].version" <"$checkout/package-lock.json"; }
expect() { [ "$1" = "$2" ] || { echo "Expected $2, got $1" >&2; exit 1; }; }

source_tarball() { echo "$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -n 1)"; }
source_git() { echo "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)"; }

install() {
  npm install --prefer-offline --no-audit --no-fund "$1" "zod@$(locked zod)" "@types/node@$(locked @types/node)"
}

check_types() {
  cat >backend.ts <<'TS'
import { connect } from 'countersign/client';
import { startServer } from 'countersign/server';
import { startWorker } from 'countersign/worker';
import config from './countersign.config.js';

export const start = () => [startWorker({ config }), startServer({ config })];
export const list = async () => (await connect()).tickets.list({ status: 'closed' });
// @ts-expect-error Fails unless the types are really there.
export const misuse = async () => (await connect()).tickets.list({ status: 'lost' });
TS
  node "$checkout/node_modules/typescript/bin/tsc"
}

take_ticket_to_effect() {
  node_modules/.bin/countersign dev --port 0 --json >dev.log &
  dev=$!
  until grep -q '"ready"' dev.log; do kill -0 "$dev"; sleep 0.2; done
  url=$(head -n 1 dev.log | json it.url)
  expect "$(node -e "fetch('$url').then((page) => page.text()).then(console.log)" | grep -c '<script')" 1
  countersign doctor

  # Exit code 3 is "queued", which a slow machine may answer.
  countersign tickets start acme/T-1 "Please refund \$120 on INV-1" \
    --agent support --customer ada --scopes billing:read,billing:refund || expect $? 3
  request=$(countersign tickets wait acme/T-1 --status waiting_for_approver --timeout 3m --json | json 'it.requests[0].id')
  countersign approvals approve "$request" --role lead --timeout 3m
  countersign tickets wait acme/T-1 --status waiting_for_customer --timeout 3m
  expect "$(countersign effects list --json | json 'it.items.map((e) => e.tool + " " + e.status).join()')" 'refund committed'

  kill "$dev"
  wait "$dev"
  dev=
}

is_locked=
[ "${1:-}" != --locked ] || { is_locked=1; shift; }
[ $# -gt 0 ] || set -- tarball git
for kind in "$@"; do
  echo "-- $kind, on Node $(node --version)"
  package=$("source_$kind")
  mkdir "$scratch/$kind"
  cd "$scratch/$kind"
  npm init --yes >/dev/null
  [ -z "$is_locked" ] || cp "$checkout/package-lock.json" .
  install "$package" || install "$package" # Once more, in case a download broke off.
  countersign init
  check_types
  countersign eval
  countersign redteam
  take_ticket_to_effect
  echo "-- $kind: ok"
done
