#!/bin/sh
# The main job, through the real hooks, in a scratch repository with its own HOME.
# Needs git and uxhooks on PATH.
set -eu

pages=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset $(git rev-parse --local-env-vars) GIT_CONFIG_GLOBAL UXSKILL_NO_LOG XDG_CACHE_HOME XDG_CONFIG_HOME
export HOME="$scratch" GIT_CONFIG_NOSYSTEM=1

step() { printf '\n== %s\n' "$1"; }

run() {
    printf '$'
    for word; do
        case $word in *' '*) printf ' "%s"' "$word" ;; *) printf ' %s' "$word" ;; esac
    done
    echo
    "$@" 2>&1
}

refused() {
    if run "$@"; then
        echo "The demo failed: that command should have been refused." >&2
        exit 1
    fi
}

git config --global user.name "Demo User"
git config --global user.email demo@example.com
git init -q -b main "$scratch/bakery"
cd "$scratch/bakery"

step "Wire the hooks"
run uxhooks init
git add .ux
git commit -q -m "Add uxhooks because pages were shipping unchecked"
git switch -q -c landing-page

step "A careless page is refused"
cp "$pages/slop.html" index.html
git add index.html
refused git commit -q -m "Add the landing page"

step "The fix is committed"
cp "$pages/fixed.html" index.html
git add index.html
run git commit -q -m "Lead with opening hours over a slogan"

step "The gate wants its reason before a push"
refused uxhooks gate

step "The stub is enriched"
run uxhooks enrich HEAD --why "most callers ask when we open" --confidence medium
run uxhooks gate

step "The trail"
run uxhooks show-logic
