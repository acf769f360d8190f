# Does nothing in a clone where `uxhooks init` has not been run.
uxhooks_shim="$(git rev-parse --git-common-dir)/uxhooks/shims/@hook@"
if [ -f "$uxhooks_shim" ] && [ -z "${uxhooks_waits-}" ]; then
  # The rest of this file goes first, since it may reformat. A subshell survives its exit or exec.
  (uxhooks_waits=1; . "$0")
  uxhooks_status=$?
  [ $uxhooks_status = 0 ] || exit $uxhooks_status
  exec sh "$uxhooks_shim" "$@"
fi
