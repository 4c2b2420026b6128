"""The page of findings says what the baselines say."""

import re
import tomllib

import pytest

from graphtck.memory.parts import INTERFACES
from graphtck.memory.registry import load_scenarios
from tests.support.tools import ROOT

PAGE = (ROOT / "docs/stores/interfaces/findings.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("interface", INTERFACES)
def test_each_finding_is_in_a_baseline_and_has_its_level(interface):
    baselines = [tomllib.loads(p.read_text("utf-8")) for p in ROOT.glob(f"baselines/{interface}*")]
    failing = {id_ for baseline in baselines for id_ in baseline.get("cases", ())}
    section = PAGE.partition(f"### {interface}\n")[2].partition("###")[0]

    listed = set(re.findall(r"^\| (SCN-\S+) \| (\w+)", section, re.M))

    assert baselines and bool(listed) == bool(failing)
    assert listed <= {(s.id, s.clause.level) for s in load_scenarios() if s.id in failing}
