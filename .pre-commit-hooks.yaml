- id: uxhooks-lint
  name: uxhooks lint
  description: Refuses UI findings that a commit introduces.
  entry: uxhooks-hook pre-commit
  language: python
  stages: [pre-commit, manual]
  # No file filter: a renamed file or a changed theme bears on the result.
  require_serial: true
  minimum_pre_commit_version: "3.2.0"

- id: uxhooks-record
  name: uxhooks record
  description: Adds the commit to the decision trail.
  entry: uxhooks-hook post-commit
  language: python
  stages: [post-commit]
  always_run: true
  pass_filenames: false
  # Otherwise the framework hides the warning that reverted work is back.
  verbose: true
  minimum_pre_commit_version: "3.2.0"

- id: uxhooks-rewrite
  name: uxhooks rewrite
  description: Keeps each reason with its commit through amend and rebase.
  entry: uxhooks-hook post-rewrite
  language: python
  stages: [post-rewrite]
  always_run: true
  pass_filenames: false
  minimum_pre_commit_version: "3.2.0"

- id: uxhooks-gate
  name: uxhooks gate
  description: Asks for the reasons of unexplained commits before a push.
  entry: uxhooks-hook pre-push
  language: python
  stages: [pre-push]
  always_run: true
  pass_filenames: false
  # Otherwise the framework hides the list when the gate only warns.
  verbose: true
  minimum_pre_commit_version: "3.2.0"
