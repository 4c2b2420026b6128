"""What a report of graphtck 0.1.0 left unsaid, because its readers knew both suites.

These values describe reports that exist, so they never change. A new report brings its own.
"""

from graphtck.results.report import Report, Rung

_UNSAID: dict[str, dict[str, object]] = {
    "memory": {
        "standard": "Memory specification",
        "ladder": [
            Rung(name="bronze", colour="#e5a871"),
            Rung(name="silver", colour="#d3d9e2"),
            Rung(name="gold", colour="#f5cd53"),
        ],
    },
    "cypher": {"standard": "openCypher TCK", "area_word": "directory"},
}
_BY_AREA = ("areas", "directories")


def completed(report: Report) -> Report:
    """The report with those values, if it names no standard of its own."""
    if report.standard:
        return report
    sections = [
        s.model_copy(update={"by_area": s.key in _BY_AREA, "explains": s.key == "tiers"})
        for s in report.sections
    ]
    return report.model_copy(update=_UNSAID.get(report.suite, {}) | {"sections": sections})
