// The list of cases, with its filters.

const ROWS_AT_ONCE = 100;
const kindsOf = (item) => [...new Set(item.bugs.flatMap((bug) => bug.symptoms.map((symptom) => symptom.kind)))];

function drawRow(item, releases) {
  const drawSpan = (bug) => {
    const hit = hitOn(bug, releases);
    return make("span", "span", make("span", "", make("b", "", bug.package), " ", rangeOf(bug)), drawRange(bug, hit?.version));
  };
  const stands = hitOnCase(item, releases)?.standing;
  const marks = [
    stands && drawWord(wordFor(data.standings, stands), "standing"),
    kindsOf(item).map((kind) => drawWord(wordFor(data.symptoms, kind))),
    drawWord(wordFor(data.proofs, item.status), "outlined"),
  ];
  const id = make("span", "id dim", wrapping(item.id), item.bugs.length && !item.counted && "  ·  not counted");
  const about = make("span", "about", make("span", "title", item.title), id);
  return opening({ case: item.id }, "item", about, make("span", "spans", item.bugs.map(drawSpan)), make("span", "marks", marks));
}

function facetsOfCases() {
  const facet = (...rest) => facetOf(data.cases, ...rest);
  const menu = (key, name, valuesOf, any) => {
    const values = [...new Set(data.cases.flatMap(valuesOf))].sort((one, other) => one.localeCompare(other, "en"));
    return facet(key, name, valuesOf, values.map((value) => ({ value })), any);
  };
  const proofs = data.proofs.map((word) => ({ ...word, tone: `outlined ${word.tone}` }));
  return [
    menu("backend", "Backend", (item) => item.backends, "All backends"),
    menu("op", "Operator", (item) => item.operators, "All operators"),
    facet("symptom", "Symptom", kindsOf, data.symptoms),
    facet("proof", "Proof", (item) => [item.status], proofs),
    facet("tag", "Tag", (item) => item.tags, data.tags),
  ];
}

// The heading counts bugs, and the filters cases.
function tellBugsAmong(cases) {
  const bugs = cases.filter((item) => item.counted).length;
  return cases.length && `: ${counted(bugs, "distinct bug")}${bugs < cases.length ? ` and ${counted(cases.length - bugs, "other case")}` : ""}`;
}

// Returns a way to find a case's row.
function showRows() {
  let releases = [];
  const list = pagedList(byId("cases"), (item) => drawRow(item, releases), ROWS_AT_ONCE, ROWS_AT_ONCE);
  byId("cases").after(list.more);

  function show(wanted) {
    releases = askedReleases();
    const doubts = new Map(wanted.map((item) => [item, doubtOf(hitOnCase(item, releases))]));
    list.show([...wanted].sort((one, other) => doubts.get(one) - doubts.get(other)));
    byId("answer").replaceChildren(...drawAnswer(address.one("q"), wanted));
    byId("nothing").hidden = wanted.length > 0 || !isUnderstood(address.one("q"));
  }
  addFilters(byId("controls"), {
    items: data.cases,
    noun: "case",
    facets: facetsOfCases(),
    search: searchCases,
    isUnderstood,
    detail: tellBugsAmong,
    show,
    prompt: "Operator, release, message…",
  });
  return (item) => list.reach((each) => each === item);
}
