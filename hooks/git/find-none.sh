# A hook manager calls this copy. If another shim started that manager, it runs uxhooks itself.
[ "$UXHOOKS_SHIM" != "$hook" ] || exit 0
earlier=
