# What .ci/run is made of.

LOGS=$(mktemp -d)
trap 'rm -rf "$LOGS"' EXIT
JEST_REPORT=$LOGS/jest.json
LINTERS=${XDG_CACHE_HOME:-${HOME:-/tmp}/.cache}/countersign/linters
PATH=$LINTERS/bin:$PATH
STEP_LIMIT=${STEP_LIMIT:-20m}
only=" $* "
passed=0
failures=()

logged() {
  local name=$1 started=$SECONDS
  shift
  printf '\n== %s\n' "$name"
  # Through a file, since a pipe would wait for any process that the command leaves behind.
  : >"$LOGS/$name.log"
  # Without the trap, a background job would ignore Ctrl-C.
  (trap - INT QUIT && "$@") >>"$LOGS/$name.log" 2>&1 </dev/null &
  local job=$!
  tail --pid="$job" --sleep-interval=0.2 -n +1 -f "$LOGS/$name.log"
  wait "$job"
  local status=$?
  printf '== %s: exit %d after %d s\n' "$name" "$status" $((SECONDS - started))
  [ "$status" -eq 0 ] || failures+=("$name")
  return "$status"
}

# setup NAME COMMAND...: nothing can be checked without it, so a failure ends the run.
setup() {
  logged "$@" || finish
}

# For downloads alone. A check never gets a second try.
with_retries() {
  "$@" || { sleep 5 && "$@"; } || { sleep 20 && "$@"; }
}

# step NAME COMMAND...: one check. The run goes on after a failure.
step() {
  local name=$1
  shift
  [[ $only == '  ' || $only == *" $name "* ]] || return 0
  logged "$name" timeout --foreground --kill-after=30s "$STEP_LIMIT" "$@" && passed=$((passed + 1))
}

install_dependencies() {
  # A linked node_modules belongs to another checkout, and `npm ci` would empty it.
  [ -L node_modules ] || npm ci --include=dev --ignore-scripts --no-audit --no-fund
}

install_system_packages() {
  local missing=() sudo=
  command -v initdb >/dev/null || compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || missing+=(postgresql)
  command -v chromium || command -v google-chrome || missing+=(chromium)
  command -v pgbouncer >/dev/null || [ -x /usr/sbin/pgbouncer ] || missing+=(pgbouncer)
  command -v openssl >/dev/null || missing+=(openssl)
  command -v curl >/dev/null || missing+=(curl)
  command -v jq >/dev/null || missing+=(jq)
  [ ${#missing[@]} -gt 0 ] || return 0
  [ "$(id -u)" -eq 0 ] || sudo=sudo
  # One unreachable source fails the update, though the others may have all that is needed.
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${missing[@]}"
}

install_linters() {
  [ -x "$LINTERS/bin/actionlint" ] && [ -x "$LINTERS/bin/docker-compose" ] && return
  command -v actionlint && command -v docker-compose && return
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) ||
    { echo 'Install micromamba, or else actionlint and docker-compose.' && return 1; }
  rm -rf "$LINTERS"
  "$conda" create -y -q -p "$LINTERS" --override-channels -c conda-forge actionlint docker-compose
}

# Fetches it into the cache where it is missing, as `countersign dev` does.
find_temporal() {
  node --input-type=module --eval "
    import { findTemporal } from './dist/testing/temporal/find.js';
    console.log(await findTemporal({ onProgress: console.log }));"
}

# Repeats the end of each failed step's output, then counts the steps and jest's tests together.
finish() {
  local name tests_passed=0 tests_failed=0
  for name in "${failures[@]}"; do
    printf '\n== FAILED: %s\n' "$name"
    tail -n 60 "$LOGS/$name.log"
  done
  if [ -f "$JEST_REPORT" ]; then
    read -r tests_passed tests_failed < <(
      node -p "const r = require('$JEST_REPORT'); r.numPassedTests + ' ' + r.numFailedTests"
    )
  fi
  printf '\n%d passed, %d failed\n' $((passed + tests_passed)) $((${#failures[@]} + tests_failed))
  [ ${#failures[@]} -eq 0 ] && [ "$passed" -gt 0 ]
  exit
}
