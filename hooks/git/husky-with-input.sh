# Does nothing in a clone where `uxhooks init` has not been run.
uxhooks_shim="$(git rev-parse --git-common-dir)/uxhooks/shims/@hook@"
if [ -f "$uxhooks_shim" ] && uxhooks_input=$(cat) && [ -n "$uxhooks_input" ]; then
  printf '%s\n' "$uxhooks_input" | sh "$uxhooks_shim" "$@" || exit
  # Give Git's input back to the rest of this file.
  exec <<END
$uxhooks_input
END
fi
