"""The report as one self-contained HTML page."""

from html import escape

from graphtck.results.markdown import render_markdown
from graphtck.results.report import Report


def render_html(report: Report) -> str:
    return f'<!doctype html><meta charset="utf-8"><pre>{escape(render_markdown(report))}</pre>'
