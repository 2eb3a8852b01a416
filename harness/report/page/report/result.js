// One result of a run: how the address names it, and what its panel shows.

const listed = (versions) => versions.map((pair) => pair.join(" ")).join(", ");
const outcomeOf = (result) => (result.gone ? "absent" : result.outcome);
const meaningOf = (result) => data.outcomes[outcomeOf(result)];

// `copy` tells apart the results that a faulty merge repeats.
const RESULT_KEYS = ["case", "target", "copy"];
const addressOf = (result) => ({ case: result.case, target: result.target, copy: result.copy });

function findResult() {
  const [name, target, copy] = RESULT_KEYS.map(address.one);
  return data.results.find((each) => each.case === name && (!target || each.target === target) && (each.copy ?? 0) === +copy);
}

const drawOutcome = (result, text = result.label) =>
  Object.assign(make("span", `pill ${outcomeOf(result)}`, arrows(text)), { title: meaningOf(result) });

// What a baseline or a history says of it.
const marksOf = (result) => (result.marks ?? []).map(([name, text]) => ({ name, text, ...data.marks[name] }));

function paint(canvas, digits) {
  const width = Math.max(1, ...digits.map((row) => row.length));
  const size = Math.max(4, Math.min(28, Math.floor(720 / width), Math.floor(260 / (digits.length || 1))));
  const pen = Object.assign(canvas, { width: width * size, height: digits.length * size }).getContext("2d");
  digits.forEach((row, y) => {
    [...row].forEach((digit, x) => {
      pen.fillStyle = +digit ? `rgb(222 48 56 / ${0.4 + digit / 15})` : "rgb(128 138 152 / 0.2)";
      pen.fillRect(x * size, y * size, size - 1, size - 1);
    });
  });
}

function drawPicture({ output = "", shape = [], rows = [] }) {
  const key = unsearched(make("span", "", "The last axis runs across. Red differs from the golden."));
  const caption = make("p", "dim", `Output ${output}, shape [${shape.join(", ")}]. `, key);
  const canvas = Object.assign(make("canvas"), { role: "img", ariaLabel: caption.textContent });
  queueMicrotask(() => canvas.isConnected && paint(canvas, rows)); // a search draws every panel, and shows none
  return [canvas, caption];
}

function drawBugs(bugs) {
  const strips = bugs.map(({ package: name, status, strip }) => [
    make("p", "", name, make("span", "dim", `  ·  ${status || "no stored proof"}`)),
    drawStrip(strip),
  ]);
  return [strips, drawStripKey()];
}

function drawResult(result) {
  const { failure, bugs = [], sources = [], versions = [] } = result;
  const seconds = `${result.seconds || 0} s`;
  const place = failure && dotted(failure.kind, failure.step, failure.stage && `${failure.stage} stage`);
  const drawMark = ({ label, text, tone }) => make("p", "", make("b", `mark ${tone}`, label), " ", arrows(text));
  return [
    make(
      "p",
      "",
      drawOutcome(result, result.gone ? `${result.gone}: ${result.label}` : result.label),
      unsearched(make("span", "dim meaning", meaningOf(result))),
    ),
    make("h2", "", result.title || result.case),
    make("p", "id", wrapping(result.case)),
    make("p", "dim", dotted(result.target, result.onGpu ? "on a GPU" : "no GPU", seconds, listed(versions))),
    result.runs && make("p", "dim", result.runs),
    marksOf(result).map(drawMark),
    sources.map(drawSource),
    result.note && make("p", "note", result.note),
    part("Failure", failure && [make("p", "", place), block(failure.message)]),
    part("Where it differs", result.picture && drawPicture(result.picture)),
    part("History", result.nights && unsearched(drawStretches(result.nights))),
    part("Releases", bugs.length && drawBugs(bugs)),
    part("Model", block(data.models[result.model])),
    part("Log", block(result.log)),
    part("Rerun", result.rerun && drawCommand(result.rerun)),
  ];
}
