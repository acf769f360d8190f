#!/bin/sh
# Written by `uxhooks install`. `uxhooks uninstall` removes it.
@call@ 2>/dev/null || echo '{}'
