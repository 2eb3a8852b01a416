// The answer to a query: which cases it finds, how it was read, and how many bugs each of its releases has.

const textOf = shownTexts(data.cases, (item) => [drawRow(item, []), drawCase(item, [])]);
const hasTerm = (item, term) => term.finds(textOf(item), item);
const hasTerms = (item, terms) => terms.every((term) => hasTerm(item, term));

// Words that find nothing are more likely mistyped, or part of a question, than proof that there is no such bug.
function checked(reading) {
  const { releases, terms, doubts } = reading;
  if (doubts.length) return reading;
  const absent = terms.filter((term) => !data.cases.some((item) => hasTerm(item, term)));
  if (absent.length) return { ...reading, doubts: [`No case on this page has ${absent.map(quoted).join(" or ")}.`] };
  const words = terms.filter((term) => term.kind !== "operator");
  const own = data.cases.filter((item) => hitOnCase(item, releases) && hasTerms(item, terms.filter((term) => !words.includes(term))));
  if (!own.length || own.some((item) => hasTerms(item, words))) return reading;
  return { ...reading, doubts: [`That release has bugs, but none of their cases says ${words.map(quoted).join(" and ")}.`] };
}

const readings = new Map();
const readingOf = (query) => readings.get(query) ?? readings.set(query, checked(readQuery(query))).get(query);

const isRecorded = (release) => releasesOf.has(release.package);
const askedReleases = () => readingOf(address.one("q")).releases.filter(isRecorded);

function isUnderstood(query) {
  const { doubts, releases } = readingOf(query);
  return !doubts.length && releases.every(isRecorded);
}

function searchCases(query) {
  const { releases, terms } = readingOf(query);
  const isOfStandIn = (item) => releases.some((each) => !isRecorded(each) && item.bugs.some((bug) => bug.package === each.standIn));
  return (item) => (!releases.length || hitOnCase(item, releases) || isOfStandIn(item)) && hasTerms(item, terms);
}

function drawAsking(query) {
  function ask() {
    address.change({ q: query });
    byId("search").focus(); // this button is about to go
  }
  return button("link", ask, query);
}

// With a middle release, by default of the package that has most bugs.
function drawExample(name) {
  const byPackage = [...Map.groupBy(data.cases.flatMap((item) => item.bugs), (bug) => bug.package)];
  name ??= byPackage.sort((a, b) => b[1].length - a[1].length)[0]?.[0];
  const versions = releasesOf.get(name) ?? [];
  return versions.length && drawAsking(`${name} ${versions[versions.length >> 1]}`);
}

// The counts are of bugs, as in the heading, and heed the other filters.
function drawCount(release, wanted) {
  const listed = wanted.filter((item) => hitOnCase(item, [release]));
  const byDoubt = Map.groupBy(listed, (item) => (item.counted ? doubtOf(hitOnCase(item, [release])) : "others"));
  const [has, unsure, unseen, others] = [0, 1, 2, "others"].map((key) => byDoubt.get(key)?.length ?? 0);
  const name = [make("b", "", `${release.package} ${release.version}`), release.backend && `, on the backend ${release.backend},`];
  const newest = releasesOf.get(release.package).at(-1);
  const inAll = data.cases.filter((item) => item.counted && hitOnCase(item, [release])?.standing === HAS).length;
  const remarks = [
    unseen && `Of those that it may have, ${number(unseen)} ${unseen > 1 ? "were" : "was"} seen only in later releases.`,
    newest && compare(release.version, newest) > 0 && `No case names a release after ${newest}, so these are the bugs with no fix on record.`,
    inAll > has && `Without the other words and filters, it has ${number(inAll)}.`,
    others && `Also listed, and not counted: ${counted(others, "case")}.`,
  ];
  const more = unsure + unseen && `, and may have ${number(unsure + unseen)} more`;
  return make("p", "", name, ` has ${number(has)} of these bugs`, more, ". ", make("span", "dim", remarks.filter(Boolean).join(" ")));
}

function drawUnrecorded({ package: name, version, standIn }) {
  const example = standIn && drawExample(standIn);
  const why = standIn
    ? [`The bugs below are recorded for ${standIn}, which numbers its releases differently`, example && [", as in ", example], "."]
    : `No case here records a bug of ${name}.`;
  return make("p", "", make("b", "", `This page cannot tell which bugs ${name} ${version} has. `), why);
}

function drawReading({ releases, terms, ignored }) {
  const asked = releases.map((each) => ({ kind: "release", shown: `${each.package} ${each.version}${each.backend ? ` on ${each.backend}` : ""}` }));
  const drawKind = ([kind, own], place) => [
    `${place ? "; " : ""}${kind} `,
    own.map(({ shown }, index) => [index && (kind === "release" ? " or " : " and "), make("b", "", shown)]),
  ];
  const kinds = [...Map.groupBy([...asked, ...terms], (part) => part.kind)];
  const read = kinds.length && ["Read as: ", kinds.map(drawKind), ". "];
  return Object.assign(make("p", "dim", read, ignored.length && `Ignored: ${ignored.join(", ")}.`), { id: "reading" });
}

function drawAnswer(query, wanted) {
  const reading = readingOf(query);
  const { releases, doubts } = reading;
  const example = drawExample();
  const hint = example && make("p", "dim", "Which bugs does a release have? Search for its package and version, as in ", example, ".");
  const refusal = make("p", "", make("b", "", "Nothing is counted. "), doubts.join(" "), " ", make("span", "dim", "Text in double quotes is found as written."));
  const drawOne = (release) => (isRecorded(release) ? !doubts.length && drawCount(release, wanted) : drawUnrecorded(release));
  return [doubts.length && refusal, releases.map(drawOne), query.trim() && drawReading(reading), !releases.length && hint].flat().filter(Boolean);
}
