// Small helpers for every page. Text enters a page only as text nodes.
"use strict";

const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const figure = (number) => number.toLocaleString("en");

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Titles and clauses put names in backticks.
function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", "", part) : part));
}

// The browser's own event comes later, and what it adds may be needed for scrolling now.
function setOpen(details, open) {
  if (details.open === open) return;
  details.open = open;
  details.dispatchEvent(new Event("toggle"));
}

function wireCopy(button) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    const source = button.previousElementSibling;
    try {
      await navigator.clipboard.writeText(source.textContent);
      button.textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(source);
      button.textContent = "Selected";
    }
  });
  for (const left of ["blur", "mouseleave"]) {
    button.addEventListener(left, () => (button.textContent = "Copy"));
  }
}

function copyable(label, text) {
  const button = element("button", "button", "Copy");
  button.setAttribute("aria-label", `Copy: ${label}`);
  wireCopy(button);
  return element("div", "code", element("pre", "", text), button);
}

all(".copy").forEach(wireCopy);
// Only the browser knows where a site was published.
for (const markdown of location.protocol === "file:" ? [] : all("[data-links]")) {
  for (const path of markdown.dataset.links.split(" ")) {
    const whole = new URL(path, location).href.replaceAll("(", "%28").replaceAll(")", "%29");
    markdown.textContent = markdown.textContent.replace(`(${path})`, () => `(${whole})`);
  }
}
