// Making elements. Text from a case, a backend or the address reaches the page through `make`, as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const number = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
const arrows = (text) => text.replaceAll(" -> ", " → ");
const dotted = (...parts) => parts.filter(Boolean).join("  ·  ");
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function button(classes, onclick, ...children) {
  const element = make("button", classes, children);
  element.addEventListener("click", onclick);
  return element;
}

// A name that wraps after its separators. It is never cut, since names differ at their ends as often as not.
const wrapping = (name) => name.split(/(?<=[/+_])/).flatMap((part, index) => [index && make("wbr"), part]);
