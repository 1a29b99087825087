#!/usr/bin/env bash
# Follows the tutorial in an empty folder, with the package as its user would install it.
# Usage: scripts/check-install.sh [--locked] [tarball] [git]
# It uses the Node on PATH. `git` installs the last commit. `--locked` takes the dependencies' versions from
# this checkout's lock file, so that someone else's new release cannot change the result.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

source_tarball() { echo "$scratch/$(cd "$checkout" && npm pack --silent --pack-destination "$scratch" | tail -n 1)"; }
source_git() { echo "git+file://$checkout#$(git -C "$checkout" rev-parse HEAD)"; }

# The tutorial's `npm install`, with this package in place of the reader's path.
npm() {
  [ "$1" = install ] || { command npm "$@"; return; }
  set -- "${@/#\/path\/to\/countersign-*.tgz/$package}" --prefer-offline --no-audit --no-fund
  if [ -n "$is_locked" ]; then
    cp "$checkout/package-lock.json" .
    set -- "${@/#zod/zod@$(node -p "require('./package-lock.json').packages['node_modules/zod'].version")}"
  fi
  command npm "$@" || command npm "$@" # Once more, in case a download broke off.
}

check_types() {
  cat >backend.ts <<'TS'
import { action, allow, deny, manual } from 'countersign';
import { connect } from 'countersign/client';
import { startServer } from 'countersign/server';
import { startWorker } from 'countersign/worker';
import config from './countersign.config.ts';
import { z } from 'zod';

export const start = () => [startWorker({ config }), startServer({ config })];
export const list = async () => (await connect()).tickets.list({ status: 'closed' });
// @ts-expect-error Fails unless the types are really there.
export const misuse = async () => (await connect()).tickets.list({ status: 'lost' });

export const dated = action({
  description: 'Renew', scope: 'plans', input: z.object({}), output: z.null(), recovery: manual(), run: () => null,
  facts: async () => ({ terms: [{ ends: new Date() }] }),
  summary: (_input, { facts }) => facts.terms[0].ends.slice(0, 10),
  // @ts-expect-error Facts are stored as JSON, so the date is text, and this would always be false.
  policy: (_input, { facts }) => (facts.terms[0].ends < new Date() ? deny('ended') : allow()),
});
TS
  node "$checkout/node_modules/typescript/bin/tsc"
}

is_locked=
[ "${1:-}" != --locked ] || { is_locked=1; shift; }
[ $# -gt 0 ] || set -- tarball git
export checkout package is_locked
export -f npm
for kind in "$@"; do
  echo "-- $kind, on Node $(node --version)"
  package=$("source_$kind")
  mkdir "$scratch/$kind"
  cd "$scratch/$kind"
  node "$checkout/scripts/check-walkthrough.js" "$checkout/docs/tutorial.md"
  cd first-agent
  check_types
  echo "-- $kind: ok"
done
