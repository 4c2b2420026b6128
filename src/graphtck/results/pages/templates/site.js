// Narrows each board to the job that the address names. A board's id is the name of its field.

const boards = all(".board").map((node) => ({ node, rows: all(".claims tbody tr", node) }));

function keepEarners({ node, rows }, jobs) {
  for (const box of all("input", node)) box.checked = jobs.includes(box.value);
  for (const row of rows) {
    const earned = JSON.parse(row.dataset.earned);
    row.hidden = !jobs.every((job) => earned.includes(job));
  }
  const left = rows.filter((row) => !row.hidden).length;
  const wanted = new Intl.ListFormat("en").format(jobs);
  return jobs.length ? `${left || "None"} of ${rows.length} earned ${wanted}.` : "";
}

function rank({ node, rows }, [job = ""]) {
  const menu = node.querySelector("select");
  all(".borrowed", node).forEach((cell) => cell.remove());
  // In their first order, the rows match the matrix's columns.
  rows[0].parentElement.append(...rows);
  const cells = all("[data-job]", node).filter((cell) => cell.dataset.job === job);
  menu.value = cells.length ? job : "";
  if (!cells.length) return "";

  const title = menu.selectedOptions[0].text;
  if (cells[0].closest(".matrix")) borrowColumn(node, rows, cells, title);
  const passes = new Map(rows.map((row, index) => [row, Number(cells[index].dataset.inFull ?? -1)]));
  const ranked = rows.toSorted((a, b) => passes.get(b) - passes.get(a));
  rows[0].parentElement.append(...ranked);
  const most = passes.get(ranked[0]);
  const best = ranked.filter((row) => passes.get(row) === most).map((row) => row.cells[0].textContent);
  return `Best for ${title}: ${new Intl.ListFormat("en").format(best)}, with ${figure(Math.max(most, 0))} checked in full.`;
}

function borrowColumn(node, rows, cells, title) {
  node.querySelector(".claims thead th").after(element("th", "borrowed", title));
  rows.forEach((row, index) => {
    const cell = cells[index].cloneNode(true);
    cell.classList.add("borrowed");
    cell.dataset.label = title;
    row.cells[0].after(cell);
  });
}

function draw(values) {
  for (const board of boards) {
    const form = board.node.querySelector("form");
    const narrow = form?.matches(".needs") ? keepEarners : rank;
    if (form) board.node.querySelector("[role=status]").textContent = narrow(board, values.getAll(board.node.id));
  }
}

followAddress({ draw, landing: (values) => byId([...values.keys()].at(-1)) });
