"""Runs this computer's npm, or else conda-forge's: python -m tools.npm run lint"""

import os
import shutil
import subprocess
import sys

from host_sim.views.web.runtime import node_path

if __name__ == "__main__":
    path = node_path()
    command = [shutil.which("npm", path=path) or "npm", *sys.argv[1:]]
    raise SystemExit(subprocess.call(command, env={**os.environ, "PATH": path}))
