// The cards under the verdict: what needs attention, and the history.

// A card with no entries is left out, unless it has something to say of that. `key` explains the entries.
function addCard(place, { title, tone = "", meaning, ifEmpty, key }, entries, draw) {
  if (!entries.length && !ifEmpty) return;
  const body = make("div");
  const list = pagedList(body, draw, 6, 200);
  list.show(entries);
  const heading = make("h2", "", capitalized(title), make("span", "", number(entries.length)));
  const said = entries.length ? [make("p", "dim", meaning), key] : make("p", "", `${capitalized(ifEmpty)}.`);
  place.append(make("section", `card ${entries.length ? tone : ""}`, make("header", "", heading, said), body, list.more));
}

const drawLine = (text) => make("p", "line", arrows(text));

function drawItem(result, lead, detail) {
  return opening(
    addressOf(result),
    "item",
    lead,
    make("span", "", result.title || wrapping(result.case)),
    make("span", "id", wrapping(result.target)),
    result.title && make("span", "id dim", wrapping(result.case)),
    detail,
  );
}

function showAttention() {
  const place = byId("attention");
  addCard(place, { title: "problems with the run", tone: "red" }, data.problems, drawLine);
  for (const { title, items } of data.sections) {
    addCard(place, { title, ...data.marks[title] }, items, ([index, label]) => {
      const result = data.results[index];
      return drawItem(result, drawOutcome(result, label), !result.gone && result.gist && make("span", "dim gist", result.gist));
    });
  }
  const skipped = data.results.filter((result) => outcomeOf(result) === "skipped");
  const reasons = [...Map.groupBy(skipped, (result) => result.note || "no reason given")];
  addCard(place, { title: "reasons for skipping" }, reasons, ([why, own]) => drawLine(`${number(own.length)} skipped: ${why}`));
}

function showHistory({ lists, nights, caveats }) {
  const place = byId("history");
  for (const { title, items, ifEmpty } of lists) {
    const key = drawNightsKey(items.flatMap(([index]) => data.results[index].nights));
    addCard(place, { title, ...data.marks[title], ifEmpty, key }, items, ([index, text]) => {
      const result = data.results[index];
      return drawItem(result, drawNights(result.nights), make("span", "told", arrows(text)));
    });
  }
  const drawNight = ({ night, results, failing, "not judged": errors = "0", "releases changed": releases }) =>
    drawLine(dotted(night, `${failing} of ${results} failing`, errors !== "0" && `${errors} not judged`, releases));
  addCard(place, { title: "nights", meaning: "The newest first, with the releases that changed." }, [...nights].reverse(), drawNight);
  addCard(place, { title: "problems of earlier nights" }, caveats, drawLine);
}
