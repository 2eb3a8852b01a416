// The cards under the verdict: what needs attention, and the history.

function addCard(place, { title, tone = "", meaning }, entries, draw) {
  if (!entries.length) return;
  const body = make("div");
  const list = pagedList(body, draw, 6, 200);
  list.show(entries);
  const heading = make("h2", "", capitalized(title), make("span", "", number(entries.length)));
  place.append(make("section", `card ${tone}`, make("header", "", heading, make("p", "dim", meaning)), body, list.more));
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
  const reasons = [...groupBy(skipped, (result) => result.note || "no reason given")];
  addCard(place, { title: "reasons for skipping" }, reasons, ([why, own]) => drawLine(`${number(own.length)} skipped: ${why}`));
}

function showHistory({ lists, nights, caveats }) {
  const place = byId("history");
  for (const { title, items } of lists) {
    addCard(place, { title, ...data.marks[title] }, items, ([index, text]) => {
      const result = data.results[index];
      return drawItem(result, drawNights(result.nights), make("span", "told", arrows(text)));
    });
  }
  const drawNight = ([night, results, failing, releases]) => drawLine(dotted(night, `${failing} of ${results} failing`, releases));
  addCard(place, { title: "nights", meaning: "The newest first, with the releases that changed." }, [...nights].reverse(), drawNight);
  addCard(place, { title: "problems of earlier nights" }, caveats, drawLine);
}
