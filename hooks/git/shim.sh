#!/bin/sh
# Written by `uxhooks init`. `uxhooks uninstall` removes it and restores what was here.
hook=@hook@
python=@python@
launch='import sys
try: from uxhooks.hook import main
except ImportError: sys.exit(127)
sys.exit(main())'

# The recorded interpreter, then PATH. -P keeps the repository's own files off sys.path.
# 126 and 127 mean that uxhooks never started, which must not cost anyone a commit.
run_uxhooks() {
    if [ "$hook:$#" = pre-commit:0 ] && commits_no_ui; then return; fi
    status=127
    if [ -x "$python" ]; then
        "$python" -P -c "$launch" "$hook" "$@"
        status=$?
    fi
    case $status in 126 | 127) ;; *) return $status ;; esac
    if command -v uxhooks-hook >/dev/null 2>&1; then
        uxhooks-hook "$hook" "$@"
        status=$?
    fi
    case $status in 126 | 127) ;; *) return $status ;; esac
    echo "uxhooks: $hook skipped: uxhooks is no longer in $python or on PATH." \
        "Install it again, then run: uxhooks init" >&2
}

# Whether the framework's config has uxhooks-lint, and its `stages`, if any, include commits.
framework_lints() {
    awk '/^[^#]*uxhooks-lint/ { found = 1; entry = entry $0; next }
        found && /(id|repo):/ { exit }
        found { entry = entry $0 }
        END { exit !(found && (entry !~ /stages:/ || entry ~ /stages:[^:]*commit/)) }
    ' .pre-commit-config.yaml 2>/dev/null
}

# Whether Git is committing only kinds of file that never bear on an interface. Any other name,
# such as one that Git has quoted, is left for uxhooks to judge.
commits_no_ui() (
    [ -n "$GIT_INDEX_FILE" ] && names=$(git diff-index --cached --name-only HEAD -- 2>/dev/null) || exit
    set -f
    IFS='
'
    for name in $names; do
        case /$name in
        /.ux/*) exit 1 ;;
        *.md | *.rst | *.txt | *.csv | *.lock | *-lock.json | *.yml | *.yaml | *.toml | *.ini) ;;
        *.py | *.pyi | *.ipynb | *.rb | *.go | *.mod | *.sum | *.rs | *.java | *.kt | *.scala) ;;
        *.c | *.h | *.cc | *.cpp | *.hpp | *.cs | *.swift | *.sh | *.sql | *.tf | *.proto) ;;
        *.png | *.jpg | *.jpeg | *.gif | *.webp | *.ico | *.pdf | *.po) ;;
        */.gitignore | */Dockerfile | */Makefile | */LICENSE) ;;
        *) exit 1 ;;
        esac
    done
)

# Python need not start for each step of a rebase, nor when pre-commit or prek lint anyway. They
# run this file as pre-commit.legacy, or prek has just run from Git's config.
case $hook:$1:$0 in
post-commit:* | post-rewrite:amend:*)
    [ -d "${GIT_DIR:-.git}/rebase-merge" ] || [ -d "${GIT_DIR:-.git}/rebase-apply" ] ;;
pre-commit:*.legacy) framework_lints ;;
pre-commit:*/hooks/pre-commit | pre-commit:*/overlay/pre-commit)
    [ -f .pre-commit-config.yaml ] && framework_lints &&
        git hook list pre-commit 2>/dev/null | grep -q ^prek ;;
*) false ;;
esac && run_uxhooks() { :; }

@find_earlier@
if [ -f "$earlier" ] && [ -x "$earlier" ]; then
    # Both hooks get Git's input. Before an action, theirs goes first: it may reformat or refuse.
    export UXHOOKS_SHIM="$hook"
    input=
    case $hook in pre-push | post-rewrite) input=$(cat) ;; esac
    feed() { { [ -z "$input" ] || printf '%s\n' "$input" 2>/dev/null; } | "$@"; }
    case $hook in
    pre-*) feed "$earlier" "$@" && feed run_uxhooks "$@" ;;
    *) feed run_uxhooks "$@"; feed "$earlier" "$@" ;;
    esac
else
    run_uxhooks "$@"
fi || exit
# End of uxhooks. Lines added below are kept.
