name: uxhooks
description: Lint the UI that a branch adds, require each commit's why, and show the trail.
branding:
  icon: git-commit
  color: gray-dark

inputs:
  base:
    description: The revision to compare with. By default a pull request's base, else the default branch, or on that branch the start of the push.
    default: ""
  threshold:
    description: The lowest severity that fails (low, medium, high or critical). By default the config's.
    default: ""
  gate:
    description: Whether a commit without a why fails the job.
    default: "true"
  sarif:
    description: A file to write the new findings to, for code scanning.
    default: ""
  audit:
    description: URLs, HTML files or built folders to judge in the runner's Chrome, one on each line.
    default: ""
  audit-baseline:
    description: An earlier `audit --json` report, whose findings do not fail the job.
    default: ""
  working-directory:
    description: Where the repository is checked out.
    default: .

outputs:
  base:
    description: The commit that the branch was compared with.
    value: ${{ steps.history.outputs.base }}

# Inputs and event data reach scripts only through `env`, so they are never read as code.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.13"
        update-environment: false

    - id: install
      name: Install uxhooks
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        AUDIT: ${{ inputs.audit }}
      run: |
        folder=$(mktemp -d "$RUNNER_TEMP/uxhooks.XXXXXX")
        "$PYTHON" -I -m venv "$folder/venv"
        "$folder/venv/bin/pip" install --quiet "$GITHUB_ACTION_PATH${AUDIT:+[browser]}"
        # Only uxhooks goes on PATH, so the job keeps its own Python.
        ln -s "$folder/venv/bin/uxhooks" "$folder/uxhooks"
        echo "$folder" >> "$GITHUB_PATH"

    - id: history
      name: Fetch the history
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ inputs.base || github.event.merge_group.base_sha }}
        BRANCH: ${{ github.base_ref || github.event.repository.default_branch }}
        BEFORE: ${{ github.event.before }}
      run: |
        commit() { git rev-parse --quiet --verify --end-of-options "$1^{commit}"; }
        if [ "$(git rev-parse --is-shallow-repository)" = true ]; then
          git fetch --quiet --unshallow origin "+refs/heads/*:refs/remotes/origin/*" "$(commit HEAD)"
        fi
        if [ -z "$BASE" ] && [ "$GITHUB_REF" = "refs/heads/$BRANCH" ]; then
          BASE=$(commit "$BEFORE") || true # a first or forced push has no known start
        fi
        BASE=${BASE:-$BRANCH}
        if ! base=$(commit "refs/remotes/origin/$BASE" || commit "$BASE"); then
          echo "::error::The base is no branch, tag or commit in this clone. Check the input 'base'."
          exit 2
        fi
        echo "base=$base" >> "$GITHUB_OUTPUT"

    - id: lint
      name: Lint what is new
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ steps.history.outputs.base }}
        THRESHOLD: ${{ inputs.threshold }}
        SARIF: ${{ inputs.sarif }}
      run: |
        lint() { uxhooks lint --no-log --since "$BASE" ${THRESHOLD:+--threshold "$THRESHOLD"} "$@"; }
        [ -z "$SARIF" ] || lint --format sarif > "$SARIF" || [ $? = 1 ]
        lint --format github

    - id: trail
      name: Show the trail, and require each why
      if: ${{ !cancelled() && steps.history.outcome == 'success' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BASE: ${{ steps.history.outputs.base }}
        GATE: ${{ inputs.gate }}
        FORK: ${{ github.event.pull_request.head.repo.fork && github.event.pull_request.head.repo.clone_url || '' }}
      run: |
        # The runner must not take a commit's subject for a workflow command.
        token=$(openssl rand -hex 16)
        echo "::stop-commands::$token"
        trap 'echo "::$token::"' EXIT
        exec 2>&1
        for remote in origin ${FORK:+"$FORK"}; do
          uxhooks sync --fetch-only -- "$remote" || echo "Going on without the reasons shared there."
        done
        uxhooks show-logic --base "$BASE" --format md > "$RUNNER_TEMP/uxhooks-trail.md"
        head -c 1000000 "$RUNNER_TEMP/uxhooks-trail.md" >> "$GITHUB_STEP_SUMMARY" # GitHub takes 1 MiB
        [ "$GATE" = false ] || uxhooks gate --base "$BASE"

    - id: audit
      name: Audit the rendered pages
      if: ${{ !cancelled() && steps.install.outcome == 'success' && inputs.audit != '' }}
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        AUDIT: ${{ inputs.audit }}
        BASELINE: ${{ inputs.audit-baseline }}
        THRESHOLD: ${{ inputs.threshold }}
      run: |
        # Nor a page's text.
        token=$(openssl rand -hex 16)
        echo "::stop-commands::$token"
        trap 'echo "::$token::"' EXIT
        exec 2>&1
        targets=()
        while read -r target; do
          [ -z "$target" ] || targets+=("$target")
        done <<< "$AUDIT"
        uxhooks audit --no-log ${BASELINE:+--baseline "$BASELINE"} \
          ${THRESHOLD:+--threshold "$THRESHOLD"} -- "${targets[@]}"
