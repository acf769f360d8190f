#!/bin/sh
# Written by `uxhooks init`, to pass this hook on. `uxhooks uninstall` removes it.
hook=@hook@
@find_earlier@
[ ! -f "$earlier" ] || [ ! -x "$earlier" ] || exec "$earlier" "$@"
