// Searching what is drawn, and not a list of fields, so that whatever a row or a panel comes to show can be found.

// Marks wording that every entry has, such as a heading. A search for the Log operator should not find them all.
function unsearched(element) {
  element.dataset.unsearched = "";
  return element;
}

function shownText(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (node.localName === "wbr" || node.hasAttribute("data-unsearched")) return "";
  let text = " ";
  for (let child = node.firstChild; child; child = child.nextSibling) text += shownText(child);
  return text + " ";
}

const searchable = (text) => text.toLowerCase().replaceAll("→", "->").replace(/\s+/g, " ");

// From an item to the text of what `draw` makes of it.
function shownTexts(items, draw) {
  const texts = new Map();
  const textOf = (item) => texts.get(item) ?? texts.set(item, searchable(shownText(make("div", "", draw(item))))).get(item);
  // Ahead of the first key, and in small parts: ten thousand panels take over a second.
  function prepare(from) {
    items.slice(from, from + 100).forEach(textOf);
    if (from + 100 < items.length) setTimeout(prepare, 0, from + 100);
  }
  setTimeout(prepare, 0, 0);
  return textOf;
}
