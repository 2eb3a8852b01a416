"use strict";
// Text from a case or a backend reaches the page through `make` alone, which only ever appends text nodes.

const ROWS_AT_ONCE = 150;
const ITEMS_AT_FIRST = 6;
const ITEMS_AT_ONCE = 200;

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const results = data.results.filter((result) => !result.gone);
const number = (count) => count.toLocaleString("en");
const arrows = (text) => text.replace(" -> ", " → ");
const listed = (versions) => versions.map((pair) => pair.join(" ")).join(", ");
const rank = (result) => data.outcomes.indexOf(result.outcome);

function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children.flat().filter(Boolean));
  return element;
}

function button(classes, onclick, ...children) {
  return Object.assign(make("button", classes, ...children), { onclick });
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

// The verdict, and what needs attention

const byOutcome = groupBy([...results].sort((a, b) => rank(a) - rank(b)), (result) => result.outcome);

function showVerdict() {
  byId("verdict").className = data.ok ? "green" : "red";
  byId("gpu").className = `pill ${data.onGpu ? "built" : "unknown"}`;
  byId("gpu").textContent = data.gpu;
  const tally = [...byOutcome].map(([outcome, own]) => `${number(own.length)} ${outcome}`).join(", ");
  byId("about").textContent = [tally || "no results", ...data.about].filter(Boolean).join("  ·  ");
  byId("versions").textContent = data.versions.length ? `Run with ${listed(data.versions)}` : "";
  byId("remarks").append(...data.remarks.map((remark) => make("li", "", arrows(remark))));
  for (const [outcome, own] of byOutcome) {
    byId("bar").appendChild(make("span", outcome)).style.flexGrow = own.length;
  }
}

function addCard(tone, title, entries, draw) {
  if (!entries.length) return;
  const more = button("more", () => add(ITEMS_AT_ONCE));
  const card = make("section", `card ${tone}`, make("h2", "", title, make("span", "", number(entries.length))), more);
  let shown = 0;
  function add(count) {
    more.before(...entries.slice(shown, (shown += count)).map(draw));
    more.hidden = shown >= entries.length;
    more.textContent = `Show more (${number(entries.length - shown)} left)`;
  }
  add(ITEMS_AT_FIRST);
  byId("attention").append(card);
}

function drawItem([index, label]) {
  const result = data.results[index];
  return button(
    "item",
    () => showDetails(result),
    make("span", `pill ${result.gone ? "absent" : result.outcome}`, arrows(label)),
    make("span", "", result.title || result.case),
    make("span", "id", result.target),
    make("span", "dim", [result.title && result.case, !result.gone && result.gist].filter(Boolean).join("  ·  ")),
  );
}

function showAttention() {
  const line = (text) => make("p", "line", arrows(text));
  addCard("red", "Problems with the run", data.problems, line);
  for (const { title, fails, items } of data.sections) {
    const tone = fails ? "red" : title === "fixed" ? "green" : "";
    addCard(tone, title[0].toUpperCase() + title.slice(1), items, drawItem);
  }
  const reasons = groupBy(byOutcome.get("skipped") || [], (result) => result.note || "no reason given");
  addCard("", "Reasons for skipping", [...reasons], ([reason, own]) => line(`${number(own.length)} skipped: ${reason}`));
}

// The matrix. Only the rows that have been scrolled to are in the document.

const chosen = new Set();
let rows = [];
let columns = [];

function isWanted(result, words, backend) {
  result.text ??= [result.case, result.title, result.target, result.backend, result.note, result.failure?.message]
    .join("\n")
    .toLowerCase();
  const outcomes = chosen.size - chosen.has("gpu");
  return (
    (!outcomes || chosen.has(result.outcome)) &&
    (!chosen.has("gpu") || result.onGpu) &&
    (!backend || result.backend === backend) &&
    words.every((word) => result.text.includes(word))
  );
}

function filter() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const backend = byId("backend").value;
  const wanted = results.filter((result) => isWanted(result, words, backend));
  wanted.sort((a, b) => rank(a) - rank(b) || (a.case < b.case ? -1 : a.case > b.case ? 1 : 0));
  rows = [...groupBy(wanted, (result) => result.case).values()];
  columns = [...new Set(wanted.map((result) => result.backend))].sort();
  const headings = columns.map((name) => make("th", "", name.split(/(?<=\+)/).flatMap((part) => [part, make("wbr")])));
  byId("matrix").tHead.replaceChildren(make("tr", "", make("th", "", "case"), headings));
  byId("matrix").tBodies[0].replaceChildren();
  byId("matrix").parentElement.scrollTop = 0;
  byId("count").textContent = `${number(wanted.length)} of ${number(results.length)} results`;
  addRows();
}

function addRows() {
  const body = byId("matrix").tBodies[0];
  body.append(...rows.slice(body.rows.length, body.rows.length + ROWS_AT_ONCE).map(drawRow));
  byId("more").hidden = body.rows.length >= rows.length;
  byId("more").textContent = `Show more (${number(rows.length - body.rows.length)} cases left)`;
}

function drawRow(own) {
  const [first] = own;
  const name = button("", () => showDetails(first), make("span", "id", first.case), make("span", "dim", first.title));
  name.title = first.title || first.case;
  const cells = columns.map((column) => make("td", "", own.filter((each) => each.backend === column).map(drawCell)));
  return make("tr", "", make("th", "", name), cells);
}

function drawCell(result) {
  const cell = button(`pill ${result.outcome}`, () => showDetails(result), result.outcome, result.onGpu && " · GPU");
  cell.title = result.target;
  return cell;
}

function addFilter(key, tone, label) {
  const toggle = button(`pill ${tone}`, null, label);
  toggle.setAttribute("aria-pressed", false);
  toggle.onclick = () => {
    if (!chosen.delete(key)) chosen.add(key);
    toggle.setAttribute("aria-pressed", chosen.has(key));
    filter();
  };
  byId("filters").append(toggle);
}

function showMatrix() {
  for (const [outcome, own] of byOutcome) addFilter(outcome, outcome, `${outcome} ${number(own.length)}`);
  if (data.onGpu) addFilter("gpu", "built", `on a GPU ${number(data.onGpu)}`);
  for (const name of [...new Set(results.map((result) => result.backend))].sort()) {
    byId("backend").append(new Option(name, name));
  }
  byId("search").oninput = byId("backend").onchange = filter;
  byId("more").onclick = addRows;
  byId("matrix").parentElement.onscroll = ({ target }) => {
    if (target.scrollTop + 2 * target.clientHeight > target.scrollHeight) addRows();
  };
  document.onkeydown = (event) => {
    if (event.key !== "/" || event.target === byId("search") || byId("details").open) return;
    event.preventDefault();
    byId("search").focus();
  };
  filter();
}

// One result

function drawBug({ package: name, status, strip }) {
  const cells = strip.map(({ version, colour, labels, seen }) => {
    const cell = make("div", seen ? `${colour} seen` : colour, make("b", "", version), labels.join(", "));
    cell.title = `${version}: ${colour}, ${seen ? "as run" : "by the case's range"}`;
    return cell;
  });
  return [make("p", "", name, make("span", "dim", `  ·  ${status || "no stored proof"}`)), make("div", "strip", cells)];
}

function drawPicture({ output = "", shape = [], rows: digits = [] }) {
  const width = Math.max(1, ...digits.map((row) => row.length));
  const size = Math.max(4, Math.min(28, Math.floor(720 / width), Math.floor(260 / (digits.length || 1))));
  const canvas = Object.assign(make("canvas"), { width: width * size, height: digits.length * size });
  const pen = canvas.getContext("2d");
  digits.forEach((row, y) => {
    [...row].forEach((digit, x) => {
      pen.fillStyle = +digit ? `rgb(222 48 56 / ${0.4 + digit / 15})` : "rgb(128 138 152 / 0.2)";
      pen.fillRect(x * size, y * size, size - 1, size - 1);
    });
  });
  const caption = `Output ${output}, shape [${shape.join(", ")}]. The last axis runs across. Red differs from the golden.`;
  canvas.setAttribute("role", "img");
  canvas.setAttribute("aria-label", caption);
  return [canvas, make("p", "dim", caption)];
}

function drawSource([address, isLink]) {
  if (!isLink) return make("p", "", address);
  return make("p", "", Object.assign(make("a", "", address), { href: address, rel: "noreferrer", target: "_blank" }));
}

function drawCommand(command) {
  const text = make("pre", "", command);
  const copy = button("action", null, "Copy");
  copy.onclick = () => {
    getSelection().selectAllChildren(text);
    if (document.execCommand("copy")) copy.textContent = "Copied"; // navigator.clipboard is absent over plain http
  };
  return make("div", "row", text, copy);
}

function showDetails(result) {
  const { failure, bugs = [], sources = [], versions = [] } = result;
  const dialog = byId("details");
  const part = (title, content) => (content ? [make("h3", "", title), content].flat() : []);
  const block = (text) => text && make("pre", "", text);
  const outcome = make("span", `pill ${result.outcome}`, result.gone && "in the baseline: ", result.outcome);
  const facts = [result.target, result.onGpu ? "on a GPU" : "no GPU", `${result.seconds || 0} s`, listed(versions)];
  const place = failure && [failure.kind, failure.step, failure.stage && `${failure.stage} stage`].filter(Boolean);
  const legend = make("p", "dim", "Red shows the bug and green does not. Solid releases were run.");
  dialog.replaceChildren(
    make(
      "article",
      "",
      make("div", "row", make("p", "", outcome), button("action", () => dialog.close(), "Close")),
      make("h2", "", result.title || result.case),
      make("p", "id", result.case),
      make("p", "dim", facts.filter(Boolean).join("  ·  ")),
      sources.map(drawSource),
      result.note && make("p", "note", result.note),
      part("Failure", failure && [make("p", "", place.join("  ·  ")), block(failure.message)]),
      part("Where it differs", result.picture && drawPicture(result.picture)),
      part("Releases", bugs.length && [...bugs.flatMap(drawBug), legend]),
      part("Model", block(data.models[result.model])),
      part("Log", block(result.log)),
      part("Rerun", result.rerun && drawCommand(result.rerun)),
    ),
  );
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  dialog.showModal();
  dialog.scrollTop = 0;
}

showVerdict();
showAttention();
showMatrix();
