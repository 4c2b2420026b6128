"""Runs pytest with the plugin, in this process or in another."""

import os
import subprocess
import sys
from unittest.mock import patch

# pytester forgets the modules that a run imports, and these need importing only once.
import graphtck.bridge.client
import graphtck.memory.pytest_run
import graphtck.memory.scenarios.test_schema  # noqa: F401
from tests.interfaces import sessions  # noqa: F401
from tests.memory import partial_stores, stores, unruly  # noqa: F401
from tests.support.tools import ROOT


def run_here(pytester, *words):
    """With graphtck and only those other plugins that -p names."""
    own = ["-p", "graphtck", "-p", "no:cacheprovider", "--assert=plain", "--strict-markers"]
    # It would collect the garbage of this whole process as it ends.
    own += ["-p", "no:unraisableexception"]
    with patch.dict(os.environ, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1"):
        done = pytester.runpytest_inprocess(*own, *words, no_reraise_ctrlc=True)
    done.text = done.stdout.str() + done.stderr.str()
    return done


def run_apart(folder, *words, **env):
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "no:cacheprovider", *words],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), **env},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
