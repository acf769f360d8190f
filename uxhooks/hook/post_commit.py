"""post-commit: append the commit's stub."""

from uxhooks.workflows.recording import Recorder, record_safely


def run(args: list[str]) -> int:
    return record_safely(Recorder.commit)
