// One case: how the address names it, and what its panel shows.

const findCase = () => data.cases.find((each) => each.id === address.one("case"));
const wordFor = (words, value) => words.find((word) => word.value === value);
const drawWord = ({ value, tone, meaning }, classes = "") => Object.assign(make("span", `pill ${tone} ${classes}`, value), { title: meaning });
const explained = (word) => word.meaning && unsearched(make("span", "dim meaning", word.meaning));
const drawExplained = (word, classes) => make("p", "", drawWord(word, classes), explained(word));

// What the proof's red release said, where that is surely this symptom. It reads better than the case's regex.
function messageOf(bug, symptom) {
  const [, kind, said] = bug.proof?.runs[0].observed.match(/^(\S+) at [\w ]+: (.+)/s) ?? [];
  const isAlone = bug.symptoms.filter((each) => each.kind === kind).length === 1;
  return kind === symptom.kind && isAlone && !symptom.answers && said;
}

function drawRun(bug, { colour, version, observed, device, python, pins, caveat }, platform) {
  const place = dotted(platform, device === "cuda" && "on a GPU", python && `Python ${python}`);
  const said = colour === "red" ? "showed the bug" : observed === "built" ? "built an engine" : "passed";
  return [
    make("p", "", make("b", `told ${colour}`, `${bug.package} ${version}`), " ", unsearched(make("span", "", said, make("span", "dim meaning", place)))),
    colour === "red" && !bug.symptoms.some((symptom) => messageOf(bug, symptom)) && block(observed),
    caveat && make("p", "dim", `${capitalized(caveat)}.`),
  ];
}

function drawProof(bug) {
  const { runs = [], witness, caveat, platform } = bug.proof ?? {};
  // Unsearched, or the name of an oracle or a dependency would find the bugs of other packages.
  const pins = runs.length && folded("Exact packages", runs.map((run) => [make("p", "dim", `With ${run.version}`), block(run.pins)]));
  return [
    drawExplained(wordFor(data.proofs, bug.status), "outlined"),
    runs.map((run) => drawRun(bug, run, platform)),
    witness && unsearched(make("p", "", make("b", "told green", witness), " gave the expected answer")),
    caveat && make("p", "dim", `${capitalized(caveat)}.`),
    pins && unsearched(pins),
  ];
}

function drawBug(item, bug, releases) {
  const hit = hitOn(bug, releases);
  const asked = hit && wordFor(data.standings, hit.standing);
  const limits = [bug.only.length && `Only on ${bug.only.join(", ")}.`, bug.varies && `It varies: ${bug.varies}`];
  return [
    item.bugs.length > 1 && make("h2", "entry", `${bug.package} ${rangeOf(bug)}`),
    part("Expected and got", bug.symptoms.map((symptom) => drawSymptom(item, symptom, messageOf(bug, symptom)))),
    part(`Releases of ${bug.package}`, [
      drawStrip(bug.strip),
      drawStripKey(),
      limits.map((text) => text && make("p", "", text)),
      hit && make("p", "", `${bug.package} ${hit.version} `, drawWord(asked), explained(asked)),
      hit?.isBeforeSeen && make("p", "dim", "It was seen only in later releases, and when it came is not known. The command below settles it."),
    ]),
    part("Proof", drawProof(bug)),
    // A version from the search box has only what VERSION allows, and so `pin` is safe in a shell.
    part("Run it", drawCommand(hit ? bug.commandFor + hit.pin : bug.command)),
  ];
}

// `releases` are those that the search asks about.
function drawCase(item, releases) {
  return [
    make("h2", "", item.title),
    make("p", "id", wrapping(item.id)),
    item.targets.map((target) => make("p", "dim", arrows(target))),
    item.sources.map(drawSource),
    item.tags.map((tag) => drawExplained(wordFor(data.tags, tag))),
    !item.bugs.length && drawExplained(wordFor(data.proofs, item.status), "outlined"),
    item.bugs.length && !item.counted && make("p", "dim", "This case is not counted among the bugs."),
    item.notes && !data.tags.some((tag) => tag.meaning === item.notes && item.tags.includes(tag.value)) && make("p", "note", item.notes),
    item.problem && make("p", "alarm red", item.problem),
    part("Model", block(item.model)),
    part("Inputs", drawInputs(item)),
    item.bugs.map((bug) => drawBug(item, bug, releases)),
    !item.bugs.length && [part("Expected", drawExpected(item)), part("Run it", drawCommand(item.command))],
  ];
}
