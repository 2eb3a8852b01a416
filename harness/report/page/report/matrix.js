// The table of cases by backends, with its filters. Only the rows that have been scrolled to are in the document.

const ROWS_AT_ONCE = 150;

// What fails against the baseline comes first, since its outcome may be as mild as `known`.
const isWorse = (result) => marksOf(result).some((mark) => mark.fails);

function drawCell(result, isShared) {
  const marks = marksOf(result).filter((mark) => mark.inTable);
  const text = result.gone ? "absent" : result.label;
  const cell = opening(
    addressOf(result),
    "cell",
    make("span", isShared ? "dim" : "dim narrow", wrapping(isShared ? result.target : result.backend)),
    drawOutcome(result, result.onGpu && !result.gone ? `${text} · GPU` : text),
    marks.map(({ label, tone }) => make("b", `mark ${tone}`, label)),
  );
  return Object.assign(cell, { title: result.target, result });
}

function drawRow(own, columns) {
  const [first] = own;
  const name = opening(addressOf(first), "", make("span", "id", wrapping(first.case)), make("span", "dim", first.title));
  name.title = first.title || first.case;
  const cells = columns.map((column) => {
    const here = own.filter((result) => result.backend === column);
    return make("td", "", here.map((result) => drawCell(result, here.length > 1)));
  });
  return make("tr", isWorse(first) ? "worse" : "", make("th", "", name), cells);
}

function facetsOf(results) {
  const facet = (...rest) => facetOf(results, ...rest);
  const backends = [...new Set(results.map((result) => result.backend))].sort().map((value) => ({ value }));
  const outcomes = Object.entries(data.outcomes).map(([value, meaning]) => ({ value, meaning, tone: value }));
  const marks = Object.entries(data.marks).filter(([, mark]) => mark.inTable);
  const changes = marks.map(([value, { label, tone, meaning }]) => ({ value, label, meaning, tone: `outlined ${tone}` }));
  const gpu = [{ value: "gpu", label: "on a GPU", tone: "built" }];
  return [
    facet("backend", "Backend", (result) => [result.backend], backends, "All backends"),
    facet("change", "Changes", (result) => marksOf(result).map((mark) => mark.name), changes),
    facet("outcome", "Outcomes", (result) => [outcomeOf(result)], outcomes),
    facet("device", "Device", (result) => (result.onGpu && !result.gone ? ["gpu"] : []), gpu),
  ];
}

// Returns a way to find a result's place in the table.
function showMatrix() {
  const table = byId("matrix");
  const scroller = table.parentElement;
  const order = Object.keys(data.outcomes);
  const rank = (result) => order.indexOf(outcomeOf(result)) - order.length * isWorse(result);
  const ranked = data.results.map((result) => [rank(result), result]);
  ranked.sort(([a, one], [b, other]) => a - b || (one.case > other.case) - (one.case < other.case));
  const results = ranked.map(([, result]) => result);

  let columns = [];
  const list = pagedList(table.tBodies[0], (own) => drawRow(own, columns), ROWS_AT_ONCE, ROWS_AT_ONCE);
  scroller.after(list.more);
  scroller.addEventListener("scroll", () => {
    const isNearEnd = scroller.scrollTop + 2 * scroller.clientHeight > scroller.scrollHeight;
    if (isNearEnd && scroller.scrollTop) list.grow();
  });

  function show(wanted) {
    columns = [...new Set(wanted.map((result) => result.backend))].sort();
    table.tHead.replaceChildren(make("tr", "", ["case", ...columns].map((name) => make("th", "", wrapping(name)))));
    list.show([...Map.groupBy(wanted, (result) => result.case).values()]);
    scroller.scrollTop = 0;
    byId("nothing").hidden = wanted.length > 0;
  }
  const textOf = shownTexts(results, (result) => [drawCell(result, false), drawResult(result)]);
  function search(query) {
    const words = searchable(query).split(/[ ,;?"“”]+|==/).filter(Boolean);
    return (result) => words.every((word) => textOf(result).includes(word));
  }
  addFilters(byId("controls"), { items: results, noun: "result", facets: facetsOf(results), search, show });

  return (result) => {
    const cells = list.reach((own) => own.includes(result))?.querySelectorAll(".cell") ?? [];
    return [...cells].find((cell) => cell.result === result);
  };
}
