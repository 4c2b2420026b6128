// Lists the cases that the address asks for.

const PAGE = 25;
const OUTCOMES = ["not passing", "regression", "failed", "unsupported", "passed", "checked in full", "not checked in full"];

const data = JSON.parse(byId("data").textContent);
const causes = new Map(data.causes.map((cause) => [cause.id, cause]));
const causeOf = (item) => causes.get(item.facets.cause?.[0]);
const facetsOf = (item) => [item.facets];
const names = {
  outcome: new Map(OUTCOMES.map((outcome) => [outcome, outcome])),
  part: new Map(data.parts),
  cause: new Map(data.causes.map(({ id, number, title }) => [id, `${number}. ${title.replaceAll("`", "").slice(0, 80)}`])),
};
const list = byId("list");
let matches = [];

function extend(by) {
  const rows = matches.slice(list.childElementCount, list.childElementCount + by);
  const drawn = rows.map((item) => row(item, causeOf(item)));
  list.append(...drawn);
  const whole = list.childElementCount === matches.length;
  byId("more").hidden = whole;
  byId("shown").textContent = !matches.length
    ? "No case matches."
    : `${whole ? "" : `The first ${figure(list.childElementCount)} of `}${figure(matches.length)} ${matches.length === 1 ? "case" : "cases"}`;
  return drawn;
}

function introduce(cause) {
  byId("chosen").hidden = !cause;
  if (!cause) return;
  byId("chosen").replaceChildren(element("h3", "", `Cause ${cause.number}: `, ...prose(cause.title)));
  if (cause.evidence) byId("chosen").append(element("p", "soft", ...prose(cause.evidence)));
  if (cause.rerun) byId("chosen").append(copyable("the command that reruns this cause", cause.rerun));
}

function draw(values, extent) {
  const cause = causes.get(values.get("cause"));
  const id = values.get("case");
  const scope = id ? data.cases.filter((item) => item.id === id) : data.cases;
  const found = search(scope, searchWords(values), (item) => [causeOf(item)?.title ?? ""]);
  matches = filtered(found, values, facetsOf, names);
  const example = matches.findIndex((item) => item.id === cause?.example);
  if (example > 0 && !values.has("q")) matches.unshift(...matches.splice(example, 1));
  introduce(cause);
  list.replaceChildren();
  const [first] = extend(extent || PAGE);
  const wanting = first && ["failed", "unsupported"].includes(matches[0].status);
  if (first && (matches.length === 1 || wanting)) setOpen(first, true);
}

data.cases.forEach((item, number) => (item.number = number));
setUpFilters(data.cases, facetsOf);
byId("more").addEventListener("click", () => extend(PAGE * 8)[0].firstChild.focus());
followAddress({ draw, landing: () => byId("cases"), extent: () => list.childElementCount });
