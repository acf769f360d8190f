"""Times uxhooks in turn with its peers, on the same real files, and against its own targets.

python -m benchmarks.speed CHECKOUTS [--uxskill PATH] [--impeccable-native PATH] ...
"""

import argparse
import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks.speed import scenarios
from benchmarks.speed.workspace import Workspace


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", type=Path, help="a folder of front-end repositories")
    for peer in scenarios.PEERS:
        parser.add_argument(f"--{peer}", type=os.path.abspath, help="its executable")
    parser.add_argument("--baseline", type=os.path.abspath, help="another build of uxhooks")
    parser.add_argument("--earlier", type=os.path.abspath, help="an earlier uxhooks, to compare")
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--only", nargs="+", choices=scenarios.ALL, default=list(scenarios.ALL))
    args = parser.parse_args()
    peers = {peer: getattr(args, peer.replace("-", "_")) for peer in scenarios.PEERS}
    peers["baseline"] = args.baseline
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in args.only:
        with tempfile.TemporaryDirectory() as folder:
            installed = {peer: path for peer, path in peers.items() if path}
            scenarios.ALL[name](
                Workspace(Path(folder), args.checkouts, installed, args.runs, args.earlier)
            )
        sys.stdout.flush()


if __name__ == "__main__":
    main()
