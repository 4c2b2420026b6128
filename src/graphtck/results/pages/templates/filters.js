// The form above a list: a search field, and menus whose counts follow the other filters.

const form = byId("filters");
const menus = all("select", form);

// `facetsOf(item)` gives alternatives, each with the values that it has for each menu.
// An item is listed if one alternative has every chosen value. `names` words some menus' values.
function filtered(items, values, facetsOf, names = {}) {
  const chosen = menus.map(({ name }) => [name, values.get(name)]).filter(([, value]) => value);
  const fitting = (item, but) =>
    facetsOf(item).filter((facets) =>
      chosen.every(([name, value]) => name === but || facets[name]?.includes(value)),
    );
  for (const menu of menus) {
    const counts = new Map([...(names[menu.name]?.keys() ?? [])].map((value) => [value, 0]));
    for (const item of items) {
      const own = fitting(item, menu.name).flatMap((facets) => facets[menu.name] ?? []);
      for (const value of new Set(own)) counts.set(value, (counts.get(value) ?? 0) + 1);
    }
    fillMenu(menu, counts, values.get(menu.name) ?? "", names[menu.name]);
  }
  return items.filter((item) => fitting(item).length);
}

function fillMenu(menu, counts, chosen, names) {
  if (chosen && !counts.has(chosen)) counts.set(chosen, 0);
  const entries = [...counts].filter(([value, number]) => number || value === chosen);
  if (!names) entries.sort(([a], [b]) => a.localeCompare(b));
  const text = (value, number) => `${names?.get(value) ?? value} (${figure(number)})`;
  menu.replaceChildren(menu[0], ...entries.map(([value, n]) => new Option(text(value, n), value)));
  menu.value = chosen;
  menu.hidden = menu.dataset.idle === "true" && !chosen;
  menu.classList.toggle("active", Boolean(chosen));
}

// A menu that could never narrow the list is not shown.
function setUpFilters(items, facetsOf) {
  for (const menu of menus) {
    const kinds = new Set(items.flatMap(facetsOf).map((facets) => `${facets[menu.name] ?? ""}`));
    menu.dataset.idle = kinds.size < 2;
  }
  form.hidden = false;
  addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target.matches("input") || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    form.closest("section").scrollIntoView();
    form.elements.q.focus({ preventScroll: true });
    form.elements.q.select();
  });
}

// Shows the address's search in its field, and returns its words.
function searchWords(values) {
  const text = values.get("q") ?? "";
  if (form.elements.q.value !== text) form.elements.q.value = text;
  byId("clear").hidden = !`${values}`;
  form.closest("section").classList.toggle("filtered", Boolean(`${values}`));
  return text.toLowerCase().split(/\s+/).filter(Boolean);
}
