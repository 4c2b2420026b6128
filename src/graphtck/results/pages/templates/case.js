// Draws one case of a report. Its evidence is drawn when it is first opened.

const DIFF_TONES = { "-": "passed", "+": "failed" };

function linkTo(values, ...children) {
  const link = element("a", "", ...children);
  link.href = `#${new URLSearchParams(values)}`;
  return link;
}

function exhibitBody(label, text, pasteable) {
  if (pasteable) return [copyable(label, text)];
  if (label === "clause") return prose(text);
  if (label === "source") return [element("code", "", text)];
  if (label !== "diff") return [element("pre", "", text)];
  return [element("pre", "", ...text.split("\n").map((line) => element("span", DIFF_TONES[line[0]], line)))];
}

function evidence(item, cause) {
  const entry = (className, title, ...body) =>
    element("div", className, element("dt", "", title), element("dd", "", ...body));
  return element(
    "dl",
    "evidence",
    ...item.facts.map(([title, text]) => entry("", title, text)),
    ...item.exhibits.map(([label, title, ...rest]) => entry(label, title, ...exhibitBody(label, ...rest))),
    ...(cause ? [entry("", "Likely cause", linkTo({ cause: cause.id }, ...prose(cause.title)))] : []),
    entry("", "", linkTo({ case: item.id }, "Link to this case")),
  );
}

function row(item, cause) {
  const name = element("span", "", element("code", "id", item.id), " ", ...prose(item.title));
  const notes = { regression: "failed", "in baseline": "excluded", "not checked in full": "unsupported" };
  for (const [note, tone] of Object.entries(notes)) {
    if (item.facets.outcome.includes(note)) name.append(" ", element("span", `pill ${tone}`, note));
  }
  const summary = element("summary", "", element("span", `pill ${item.status}`, item.outcome), name);
  if (item.message) summary.append(element("span", "why", item.message));
  const details = element("details", "case", summary);
  details.id = `case-${item.number}`;
  details.addEventListener("toggle", () => details.append(evidence(item, cause)), { once: true });
  return details;
}
