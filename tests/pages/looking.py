"""What the browser tests ask of a page."""

from tests.results.samples import FIXTURES

FULL = FIXTURES / "report-format-1.json"
MINIMAL = FIXTURES / "report-format-1-minimal.json"
PHONE = {"width": 340, "height": 700}
# The lowest WCAG contrast ratio between any text and what lies behind it.
CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4;
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  const behind = (node) => {
    const colour = channels(getComputedStyle(node).backgroundColor);
    return colour[3] === 0 ? behind(node.parentElement) : colour;
  };
  return Math.min(...[...document.body.querySelectorAll("*")]
    .filter((node) => node.checkVisibility() && node.innerText)
    .map((node) => light(channels(getComputedStyle(node).color)) / light(behind(node)))
    .map((ratio) => Math.max(ratio, 1 / ratio)));
}"""


def listed(page):
    return page.locator(".case:visible .id").all_inner_texts()


def texts(locator):
    return [" ".join(text.split()) for text in locator.all_inner_texts()]


def overflows(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def in_window(locator):
    """Whether all of it is there, and nothing covers it."""
    return locator.evaluate("""node => {
      const box = node.getBoundingClientRect();
      const top = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
      return box.top > -1 && box.bottom <= innerHeight && node.contains(top);
    }""")
