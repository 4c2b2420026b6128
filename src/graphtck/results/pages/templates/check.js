// Shows the queries of a check that the address asks for.

const queries = all(".query").map((node) => ({ node, results: JSON.parse(node.dataset.results) }));
const resultsOf = (query) => query.results;

function draw(values) {
  const words = searchWords(values);
  const found = queries.filter((query) =>
    words.every((word) => (query.text ??= query.node.textContent.toLowerCase()).includes(word)),
  );
  const matches = new Set(filtered(found, values, resultsOf));
  for (const query of queries) query.node.hidden = !matches.has(query);
  const [first] = matches;
  if (first && `${values}`) setOpen(first.node, true);
  byId("shown").textContent = first
    ? `${figure(matches.size)} ${matches.size === 1 ? "query" : "queries"}`
    : "No query matches.";
}

setUpFilters(queries, resultsOf);
followAddress({ draw, landing: () => byId("queries") });
