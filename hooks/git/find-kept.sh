# A hook that was here before keeps its name, in a sibling folder with links to its neighbours.
case $0 in */*) here=${0%/*} ;; *) here=${0%\\*} ;; esac
earlier=$here/../hooks.before-uxhooks/$hook
[ ! -f "$earlier" ] || for neighbour in "$here"/* "$here"/.[!.]*; do
    name=${neighbour##*/}
    case ${name%.legacy} in *.sample | pre-commit | post-commit | post-rewrite | pre-push) continue ;; esac
    link=${earlier%/*}/$name
    [ ! -e "$neighbour" ] || [ -e "$link" ] || ln -s "../hooks/$name" "$link" 2>/dev/null
done
