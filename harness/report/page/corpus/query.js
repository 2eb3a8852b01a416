// What the search box is asked. `PACKAGE VERSION` and `PACKAGE==VERSION` ask which bugs a release has, and the rest is words.

const packages = new Map(data.packages);
const RELEASE = new RegExp(String.raw`(?<!\S)([a-z][\w.-]*)(?:\s*==\s*|\s+)(${VERSION})(?:\+[\w.]+)?[,?]?(?!\S)`, "g");

function readQuery(query) {
  const releases = [];
  const words = query.toLowerCase().replace(RELEASE, (whole, written, version) => {
    const name = written.replace(/[_.]/g, "-");
    if (!packages.has(name)) return whole;
    releases.push({ name, version: version.replace(/^v/, ""), ...packages.get(name) });
    return "";
  });
  return { releases, words };
}

const askedReleases = () => readQuery(address.one("q")).releases;

// Of these releases, the one that most surely has the bug, with how it stands.
function hitOn(bug, releases) {
  const own = releases.filter((each) => each.package === bug.package && (!each.backend || bug.backends.includes(each.backend)));
  return surest(own.map((each) => ({ ...each, standing: standing(bug, each.version), assumed: isAssumed(bug, each.version) })));
}

const doubtOf = (hit) => (hit?.standing === MAY_HAVE ? 2 : hit?.assumed ? 1 : 0);
const surest = (hits) => hits.filter((hit) => hit?.standing).sort((one, other) => doubtOf(one) - doubtOf(other))[0];
const hitOnCase = (item, releases) => surest(item.bugs.map((bug) => hitOn(bug, releases)));

// An operator's name is found only as a word, or in a longer operator's: Conv is in ConvTranspose, and not in "converter".
const partsOf = (operator) => [operator, ...(operator.match(/[A-Z]?[a-z]+/g) ?? [])].map((part) => part.toLowerCase());
const operators = new Set(data.cases.flatMap((each) => each.operators).map((operator) => operator.toLowerCase()));

function finderOf(word) {
  if (!operators.has(word) || /\W/.test(word)) return undefined;
  const alone = new RegExp(`(?<![a-z])${word}(?![a-z])`);
  const isIn = (operator) => partsOf(operator).includes(word) || operator.toLowerCase().startsWith(word);
  return (text, item) => alone.test(text) || item.operators.some(isIn);
}

function searchCases(draw) {
  const search = searchIn(data.cases, draw, finderOf);
  return (query) => {
    const { releases, words } = readQuery(query);
    const hasWords = search(words);
    return (item) => (!releases.length || hitOnCase(item, releases)) && hasWords(item);
  };
}
