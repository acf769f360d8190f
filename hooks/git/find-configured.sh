# Hooks stay in the folder that Git would use without uxhooks: the last other core.hooksPath.
folder=$(git config --path --get-all core.hooksPath | grep -v '/uxhooks/overlay$' | tail -n 1)
earlier=${folder:-$(git rev-parse --git-common-dir)/hooks}/$hook
