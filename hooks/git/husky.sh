# Does nothing in a clone where `uxhooks init` has not been run.
uxhooks_shim="$(git rev-parse --git-common-dir)/uxhooks/shims/@hook@"
[ ! -f "$uxhooks_shim" ] || sh "$uxhooks_shim" "$@" || exit
