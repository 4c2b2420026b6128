"""Reads the examples out of the manual, so that tests can run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.tools import ROOT


def blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```$", text, re.DOTALL | re.MULTILINE)
    assert found, f"{page} has no {language} block"
    return found


def run_shell(script, folder, **env):
    """Run an example's shell lines, with this environment's commands first on the path."""
    path = os.pathsep.join([str(Path(sys.executable).parent), env.pop("PATH", os.environ["PATH"])])
    return subprocess.run(
        ["sh", "-ec", script],
        cwd=folder,
        env={**os.environ, "PATH": path, **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
