// Finds a report's cases by words.

// `about(item)` gives further texts to search, such as its cause's title.
function search(cases, words, about) {
  if (!words.length) return cases;
  const found = cases.filter((item) => {
    item.text ??= searchable(item, about(item));
    return words.every((word) => item.text.includes(word));
  });
  const ranks = new Map(found.map((item) => [item, closeness(item, words.join(" "))]));
  return found.sort((a, b) => ranks.get(a) - ranks.get(b));
}

function searchable(item, more) {
  const { outcome, area = [], tier = [], profile = [], part } = item.facets;
  const evidence = item.exhibits.filter(([, , , pasteable]) => !pasteable).map(([, , text]) => text);
  const labels = [item.outcome, item.outcome.replaceAll("_", " "), ...outcome, ...area, ...tier, ...profile, ...part];
  const facts = item.facts.map(([, text]) => text);
  const clause = item.exhibits.filter(([label]) => label === "clause").map(([, title]) => title);
  const texts = [item.id, item.title, item.message, ...clause, ...labels, ...facts, ...evidence, ...more];
  return texts.join("\n").toLowerCase();
}

// The very id comes first, then the rows of that outline or the cases of that clause or label.
function closeness(item, query) {
  const id = `/${item.id.toLowerCase()}`;
  if (id.endsWith(`/${query}`)) return 0;
  if (id.includes(`/${query}:`) || item.clause.toLowerCase() === query) return 1;
  return item.outcome === query || item.facets.outcome.includes(query) ? 2 : 3;
}
