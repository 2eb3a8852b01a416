// Inputs, and expected beside got, as harness/report/corpus_html/tensors.py lays them out.

function drawTensor({ name, type, rows, wrong = [], note, mistyped }) {
  const drawCell = (text, y, x) => make("td", "", wrong.some(([row, column]) => row === y && column === x) ? make("mark", "", text) : text);
  const grid = rows && make("table", "", rows.map((row, y) => make("tr", "", row.map((text, x) => drawCell(text, y, x)))));
  return make(
    "div",
    "tensor",
    make("p", "id", make("b", "", name), " ", make(mistyped ? "mark" : "span", "dim", type)),
    grid && unsearched(make("div", "grid id", grid)), // any short number would find half the corpus
    note && unsearched(make("p", "dim", note)),
  );
}

// `number` counts from 1, and is shown only where there are several calls.
const drawCallName = (item, number) => item.callCount > 1 && unsearched(make("p", "dim", `Call ${number} of ${item.callCount}`));

const firstOpen = ([first, ...others]) => [first, others.length && folded(counted(others.length, "more call"), others)];

function drawInputs(item) {
  const drawCall = ({ inputs }, index) => [drawCallName(item, index + 1), make("div", "tensors", inputs.map(drawTensor))];
  return item.calls.some((call) => call.inputs.length) && firstOpen(item.calls.map(drawCall));
}

function drawExpected(item, only) {
  const drawCall = ({ expected, raises }, index) => [
    drawCallName(item, index + 1),
    raises ? [unsearched(make("p", "dim", "An exception that matches")), block(raises)] : expected.map(drawTensor),
  ];
  const calls = item.calls.map(drawCall);
  return only ? calls[only - 1] : firstOpen(calls);
}

function sideBySide(expected, got) {
  const side = (title, tone, content) => make("div", `side ${tone}`, unsearched(make("h4", "", title)), content);
  return make("div", "sides", side("Expected", "green", expected), side("Got", "red", got));
}

function drawSymptom(item, { kind, stage, output, message, library, call, answers, varies }, said) {
  const word = wordFor(data.symptoms, kind);
  const place = dotted(stage && `${stage} stage`, output && `output ${output}`, library && `in ${library}`);
  const heading = make("p", "", drawWord(word), place && make("span", "meaning", place), explained(word));
  const unsteady = varies && make("p", "dim", "The answer varies from run to run.");
  if (answers) {
    const sides = [0, 1].map((side) => answers.map((pair) => pair[side] && drawTensor(pair[side])));
    const name = () => drawCallName(item, call);
    const expected = sides[0].some(Boolean) ? [name(), sides[0]] : drawExpected(item, call);
    return [heading, sideBySide(expected, [name(), sides[1], unsteady])];
  }
  const matching = message && make("p", "dim", unsearched(make("span", "", "The case looks for ")), make("code", "id", message));
  const got = [block(said), matching, unsteady].filter(Boolean);
  return [heading, sideBySide(drawExpected(item, call), got.length ? got : unsearched(make("p", "dim", word.meaning)))];
}
