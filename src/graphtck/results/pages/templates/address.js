// One address is one view. The fragment holds the forms' values, and `at` a place on the page.
// The history entry holds the rest, for Back and for a reload: scroll, focus and what is open.

const FOCUSABLE = "a, button, input, select, summary";

function valuesOf(hash) {
  const text = hash.slice(1);
  return new URLSearchParams(text && !text.includes("=") ? { at: text } : text);
}

function without(values, name) {
  return new URLSearchParams([...values].filter(([key]) => key !== name));
}

// A link with `data-keep` carries those of the current values, or with "*" all, to its own.
function carry(values) {
  for (const link of all("a[data-keep]")) {
    const own = valuesOf((link.dataset.own ??= link.hash));
    const kept = [...values].filter(([name]) => ["*", name].includes(link.dataset.keep));
    link.hash = kept.length ? new URLSearchParams([...kept, ...own]) : link.dataset.own;
  }
}

function reveal(target) {
  if (!target) return;
  for (let fold = target.closest("details"); fold; fold = fold.parentElement.closest("details")) {
    setOpen(fold, true);
  }
  if (!target.matches(FOCUSABLE)) target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

function snapshot() {
  const holder = document.activeElement.closest("[id]");
  return {
    scroll: scrollY,
    open: all("details[open][id]").map((details) => details.id),
    focus: holder && [holder.id, all(FOCUSABLE, holder).indexOf(document.activeElement)],
  };
}

function restore({ scroll, open, focus }) {
  const opened = new Set(open);
  for (const details of all("details[id]")) setOpen(details, opened.has(details.id));
  const holder = focus && byId(focus[0]);
  if (holder) (all(FOCUSABLE, holder)[focus[1]] ?? holder).focus({ preventScroll: true });
  scrollTo(0, scroll);
}

// `draw(values, extent)` shows what the values ask for, and `extent()` says how much of it is shown.
// `landing(values)` is where an address without a place of its own leads.
function followAddress({ draw, landing, extent = () => 0 }) {
  let drawn, typed, timer;
  const remember = () => {
    clearTimeout(timer);
    history.replaceState({ ...snapshot(), extent: extent() }, "");
  };
  const rememberSoon = () => {
    clearTimeout(timer);
    timer = setTimeout(remember, 200);
  };
  const redraw = (saved) => {
    const values = without(valuesOf(location.hash), "at");
    if (saved || drawn !== `${values}`) draw(values, saved?.extent);
    drawn = `${values}`;
    carry(values);
    return values;
  };
  const arrive = () => {
    clearTimeout(timer);
    typed = undefined;
    const saved = history.state;
    const values = redraw(saved);
    if (saved) return restore(saved);
    const place = byId(valuesOf(location.hash).get("at"));
    reveal(place ?? (drawn ? landing(values) : null));
  };
  const go = (hash, replace) => {
    if (!replace) remember();
    history[replace ? "replaceState" : "pushState"](null, "", hash);
  };

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    if (link.href.split("#")[0] !== location.href.split("#")[0]) return remember();
    event.preventDefault();
    go(link.hash, link.hash === location.hash);
    arrive();
  });
  addEventListener("input", ({ target }) => {
    const fields = all("form").flatMap((form) => [...new FormData(form)]);
    const values = new URLSearchParams(fields.filter(([, value]) => value));
    const text = target.type === "search" ? target.value : undefined;
    // Typing on, or deleting, is one step of history.
    const same = text !== undefined && typed && (text.startsWith(typed) || typed.startsWith(text));
    go(`#${`${values}` || target.closest("section").id}`, same);
    typed = text;
    redraw();
    rememberSoon();
  });
  addEventListener("submit", (event) => {
    event.preventDefault();
    typed = undefined;
  });
  for (const change of ["scroll", "toggle", "focusin"]) addEventListener(change, rememberSoon, true);
  addEventListener("popstate", arrive);
  history.scrollRestoration = "manual";
  arrive();
}
