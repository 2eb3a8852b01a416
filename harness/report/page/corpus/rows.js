// The list of cases, with its filters and the answer to a question about a release.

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

// The counts are of bugs, as in the heading, and heed the other filters.
function drawAnswer(release, wanted) {
  const listed = wanted.filter((item) => hitOnCase(item, [release]));
  const byDoubt = groupBy(listed, (item) => (item.counted ? doubtOf(hitOnCase(item, [release])) : "others"));
  const [seen, assumed, mayHave, others] = [0, 1, 2, "others"].map((key) => byDoubt.get(key)?.length ?? 0);
  const name = [make("b", "", `${release.package} ${release.version}`), release.backend && `, on the backend ${release.backend},`];
  const remarks = [
    assumed && `For ${number(assumed)} of those that it has, no first release is on record, so every earlier one counts.`,
    others && `Also listed, and not counted: ${counted(others, "case")}.`,
  ];
  const more = mayHave && `, and may have ${number(mayHave)} more`;
  return make("p", "", name, ` has ${number(seen + assumed)} of these bugs`, more, ". ", make("span", "dim", remarks.filter(Boolean).join(" ")));
}

// Until a release is asked about, how to ask: with a middle release of the package that has most bugs.
function drawHint() {
  const [[name] = []] = [...groupBy(data.cases.flatMap((item) => item.bugs), (bug) => bug.package)].sort((a, b) => b[1].length - a[1].length);
  const versions = releasesOf.get(name) ?? [];
  const example = versions.length && `${name} ${versions[versions.length >> 1]}`;
  function ask() {
    address.change({ q: example });
    byId("search").focus(); // this button is about to go
  }
  return example && make("p", "dim", "Which bugs does a release have? Search for its package and version, as in ", button("link", ask, example), ".");
}

// Returns a way to find a case's row.
function showRows() {
  let releases = [];
  const list = pagedList(byId("cases"), (item) => drawRow(item, releases), ROWS_AT_ONCE, ROWS_AT_ONCE);
  byId("cases").after(list.more);
  const hint = drawHint();

  function show(wanted) {
    releases = askedReleases();
    const doubts = new Map(wanted.map((item) => [item, doubtOf(hitOnCase(item, releases))]));
    list.show([...wanted].sort((one, other) => doubts.get(one) - doubts.get(other)));
    const answers = releases.length ? releases.map((release) => drawAnswer(release, wanted)) : [hint].filter(Boolean);
    byId("answer").replaceChildren(...answers);
    byId("nothing").hidden = wanted.length > 0;
  }
  const search = searchCases((item) => [drawRow(item, []), drawCase(item, [])]);
  const prompt = "Operator, release, message…";
  addFilters(byId("controls"), { items: data.cases, noun: "case", facets: facetsOfCases(), search, show, prompt });
  return (item) => list.reach((each) => each === item);
}
