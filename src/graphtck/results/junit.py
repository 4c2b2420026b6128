"""The report as JUnit XML. What a baseline expects is skipped; what fails the gate fails."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from graphtck.results.evidence import as_text
from graphtck.results.report import Case, Report, Status
from graphtck.results.summary import area_of, needing_attention, verdict
from graphtck.results.text import one_line, visible


def render_junit(report: Report) -> str:
    root = Element("testsuites", name="graphtck")
    suite = SubElement(root, "testsuite", name=f"graphtck {report.suite}")
    _properties(suite, report)
    failing = {case.id for case in needing_attention(report)}
    for case in report.cases:
        _case(suite, report, case, case.id in failing)
    _gate(suite, report)
    for element in (root, suite):
        element.set("tests", str(len(suite.findall("testcase"))))
        element.set("failures", str(len(suite.findall("testcase/failure"))))
        element.set("errors", str(len(suite.findall("testcase/error"))))
        element.set("time", f"{report.seconds:.3f}")
    suite.set("skipped", str(len(suite.findall("testcase/skipped"))))
    if report.started_at:
        suite.set("timestamp", report.started_at.isoformat(timespec="seconds"))
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'


def _properties(suite: Element, report: Report) -> None:
    properties = SubElement(suite, "properties")
    values = {
        "subject": str(report.subject),
        "spec": report.spec,
        "graphtck": report.graphtck,
        "verdict": verdict(report),
        "command": report.command,
    }
    for name, value in values.items():
        SubElement(properties, "property", name=name, value=visible(value))


def _case(suite: Element, report: Report, case: Case, failing: bool) -> None:
    element = SubElement(
        suite,
        "testcase",
        classname=one_line(f"{report.suite}.{area_of(case)}"),
        name=one_line(case.id),
        time=f"{case.seconds:.3f}",
    )
    outcome = one_line(case.outcome)
    if failing:
        failure = SubElement(element, "failure", type=outcome, message=one_line(case.message, 1000))
        failure.text = as_text(case, lines=50, width=2000)
    elif case.status is not Status.PASSED:
        why = f"in the baseline: {case.known}" if case.known else case.message
        SubElement(element, "skipped", message=one_line(f"{outcome}: {why}" if why else outcome))


def _gate(suite: Element, report: Report) -> None:
    def add(kind: str, name: str, message: str) -> None:
        element = SubElement(
            suite, "testcase", classname=f"{report.suite}.gate", name=one_line(name), time="0"
        )
        SubElement(element, kind, message=one_line(message, 1000)).text = visible(message)

    for case_id, why in report.gate.stale.items():
        add("failure", f"baseline entry {case_id}", f"The entry is stale: the case {why}")
    for number, problem in enumerate(report.gate.problems, 1):
        add("failure", f"problem {number}", problem)
    if report.stopped:
        add("error", "the run finishes", report.stopped)
