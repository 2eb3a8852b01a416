// Reading the search box. A package with a version asks which bugs that release has, and the rest are words to find.
// Whatever cannot be read that way is a `doubt`, and the page then gives no count.

const squashed = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const names = new Map(data.names.map((each) => [squashed(each.written), each]));
const allOperators = new Set(data.cases.flatMap((each) => each.operators));
const operators = new Map([...allOperators].sort().reverse().map((operator) => [operator.toLowerCase(), operator]));

const wordSet = (text) => new Set(text.split(/\s+/));
const FILLERS = wordSet(`a about affect affected affecting affects all an and any are at bug bugs by can case cases contain
  contains do does find for from had has have how i in is issue issues it its known list many me model models my of on op
  operator operators ops please problem problems release releases safe show that the there this to use uses using v version
  versions vs what which with`);
// Before a release, each of these asks something else than which bugs it has.
const RELATIONS = wordSet(`< <= > >= ~= != ~ ^ ≤ ≥ above after before below between but except from no not over prior since
  than through to under until up without`);
// And these do so anywhere in a query that names one.
const CHANGES = wordSet("earlier fix fixed fixes introduce introduced introduces later new newer older regression regressions");
const NEGATIONS = wordSet("except excluding no not without");
// These are operators only when they are written with their capital, and are then not looked for in sentences.
const ENGLISH = wordSet("and any if not or to where");
const NEWEST = wordSet("current latest main master newest nightly");

const ONE_VERSION = new RegExp(String.raw`^${VERSION}(?:\+[\w.]+)?(?:-(?:cp\d|py\d|\d{4}).*)?$`); // and a wheel's tags
const SEVERAL_VERSIONS = /^v?\d{1,4}(?:\.(?:\d+|x|\*))*\+?$|^v?\d+\.[\d.]+(?:-|–|\.\.)v?\d+\.[\d.]+$/;

const hasLetters = (text) => /[\p{L}\p{N}]/u.test(text);

// Words without the punctuation around them. A name is cut from the version that it is joined to.
function tokensOf(text) {
  return text
    .replace(/([<>~!]=|[≤≥])|([<>~^])(?=\s*v?\d)/g, " $& ")
    .split(/[\s,;]+/)
    .flatMap((piece) => {
      if (RELATIONS.has(piece)) return piece;
      const word = piece.replace(/^(?:[^\p{L}\p{N}_-]|-(?!\p{L}))+|(?:['’]s|[^\p{L}\p{N}_+*])+$/gu, "");
      const cuts = [...word.matchAll(/(?=v?\d+\.\d)/gi)].map(({ index }) => [word.slice(0, index), word.slice(index)]);
      return cuts.find(([name]) => names.has(squashed(name))) ?? word;
    })
    .filter((written) => hasLetters(written) || RELATIONS.has(written))
    .map((written) => ({ written, word: written.toLowerCase() }));
}

// Text in quotes is one token, unless it is a release, as a requirement is often quoted.
function withPhrases(query) {
  return query.normalize("NFKC").replace(/[\u2010\u2011]/g, "-").split(/["“”]([^"“”]*)["“”]/).flatMap((text, index) => {
    const tokens = withNames(tokensOf(text));
    const isRelease = tokens.length === 2 && tokens[0].named && isVersion(tokens[1]);
    const written = text.trim();
    return index % 2 && written && !isRelease ? { written, word: searchable(written), isPhrase: true } : tokens;
  });
}

// A name may be written as several words, and with any separators.
function withNames(tokens) {
  if (!tokens.length) return [];
  const joined = (count) => tokens.slice(0, count).map((token) => token.written).join(" ");
  const named = (count) => /^[\w .:@=/(-]+$/.test(joined(count)) && names.get(squashed(joined(count)));
  const count = [4, 3, 2, 1].find((each) => each <= tokens.length && named(each));
  const first = count ? { written: joined(count), word: joined(count).toLowerCase(), named: named(count) } : tokens[0];
  return [first, ...withNames(tokens.slice(count ?? 1))];
}

const isVersion = (token) => !token.isPhrase && ONE_VERSION.test(token.word);
// One of these words, unless it is written as the operator And or Not is.
const isPlain = (token, words) => !token.isPhrase && words.has(token.word) && !(token.written !== token.word && allOperators.has(token.written));
const singulars = (word) => [word.replace(/s$/, ""), word.replace(/es$/, "")];

// As in `resize`, `Convs` or `aten::cumsum`.
function operatorOf(token) {
  if (!token || token.isPhrase || token.named || isPlain(token, ENGLISH)) return undefined;
  const written = token.written.replace(/^[a-z][\w.]*(\.|::)/i, "");
  const ofPlural = singulars(token.word).map((word) => operators.get(word)).find((name) => name && /^[A-Z]/.test(name));
  return allOperators.has(written) ? written : (operators.get(written.toLowerCase()) ?? ofPlural);
}

// The name that the version at this place belongs to: before it, with at most operators and other versions between, or next.
function ownerOf(tokens, at) {
  const before = tokens.slice(0, at).findLast((token) => !isVersion(token) && !operatorOf(token));
  const next = tokens[at + 1]?.named && !(tokens[at + 2] && isVersion(tokens[at + 2]) && !tokens[at + 3]?.named) && tokens[at + 1];
  return before?.named && !(next && before.isTaken) ? before : next;
}

const quoted = (token) => `“${token.written}”`;

// Each version with its package. Their tokens are marked as taken.
function takeReleases(tokens, doubts) {
  const change = tokens.find((token) => isPlain(token, CHANGES));
  return tokens.flatMap((token, at) => {
    if (!isVersion(token)) return [];
    const owner = ownerOf(tokens, at);
    const before = [at, tokens.indexOf(owner)].map((place) => tokens[place - 1]);
    const relation = change ?? before.find((each) => each && isPlain(each, RELATIONS));
    if (relation) doubts.push(`${quoted(relation)} is not understood: the page tells only which bugs a release has.`);
    else if (!owner) doubts.push(`${quoted(token)} looks like a version, and none of this page's packages is named with it.`);
    if (relation || !owner) return [];
    owner.isTaken = token.isTaken = true;
    return releaseOf(owner.named, token.word);
  });
}

// Why a token that is no part of a release cannot simply be looked for.
function doubtAbout(token, at, tokens) {
  if (token.isTaken || token.isPhrase || isVersion(token)) return [];
  const [previous, next] = [tokens.slice(0, at).findLast((each) => !RELATIONS.has(each.word)), tokens[at + 1]];
  const isVague = SEVERAL_VERSIONS.test(token.word) && (previous?.named || /\.(x|\*|.*[-–+])/.test(token.word));
  if (isVague || (NEWEST.has(token.word) && (previous?.named || next?.named))) return `${quoted(token)} is not the number of one release.`;
  const isLogic = isPlain(token, NEGATIONS) ? operatorOf(next) || next?.named : token.written === "or" || token.written === "OR";
  return isLogic || (token.word[0] === "-" && operators.has(token.word.slice(1))) ? `${quoted(token)} is not understood: a case must have every word.` : [];
}

function readQuery(query) {
  const all = withPhrases(query);
  const isVersionAt = (at) => !!all[at] && isVersion(all[at]);
  const isFiller = (token, at) =>
    token.word === "or"
      ? isVersionAt(at - 1) && (isVersionAt(at + 1) || all[at + 1]?.named)
      : isPlain(token, FILLERS) && !(RELATIONS.has(token.word) && isVersionAt(at + 1));
  const tokens = all.filter((token, at) => token.isPhrase || !isFiller(token, at));
  const doubts = [];
  const releases = new Map(takeReleases(tokens, doubts).map((each) => [`${each.name} ${each.version}`, each]));
  doubts.push(...tokens.flatMap(doubtAbout));
  const terms = tokens.filter((token) => !token.isTaken && (token.isPhrase || hasLetters(token.word))).map(termOf);
  const ignored = all.filter((token) => !tokens.includes(token)).map((token) => token.written);
  return { releases: [...releases.values()], terms, ignored, doubts: [...new Set(doubts)] };
}

// An operator's name is found only as a word, or in a longer operator's: Conv is in ConvTranspose, and not in "converter".
const partsOf = (operator) => [operator, ...(operator.match(/[A-Z]?[a-z]+/g) ?? [])].map((part) => part.toLowerCase());
const asWord = (...words) => new RegExp(`(?<![a-z])(?:${words.map((word) => word.replace(/\W/g, "\\$&")).join("|")})(?![a-z])`);

// What to look for, how to say that, and a test of a case's text and the case.
function termOf(token) {
  const [{ written, named, isPhrase }, operator] = [token, operatorOf(token)];
  if (named) {
    const alone = asWord(named.name, token.word);
    return { written, kind: "name", shown: named.name, finds: (text) => alone.test(text) };
  }
  if (!operator) {
    const symptom = !isPhrase && singulars(token.word).find((each) => data.symptoms.some(({ value }) => value === each));
    const word = symptom || token.word;
    return { written, kind: "text", shown: `“${word}”`, finds: (text) => text.includes(word) };
  }
  const word = operator.toLowerCase();
  const alone = asWord(word);
  const isIn = (other) => partsOf(other).includes(word) || other.toLowerCase().startsWith(word);
  const finds = ENGLISH.has(word)
    ? (_, item) => item.operators.some((other) => other.toLowerCase() === word)
    : (text, item) => alone.test(text) || item.operators.some(isIn);
  return { written, kind: "operator", shown: operator, finds };
}
