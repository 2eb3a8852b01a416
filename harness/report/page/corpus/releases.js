// Where a release stands to a bug, as harness/judge/releases.py has it. A test holds the two together.

const VERSION = String.raw`v?(\d+(?:\.\d+)+)(?:[.-]?(a|b|rc)(\d+))?(?:\.post(\d+))?(?:\.dev(\d+))?`;
const [HAS, MAY_HAVE] = data.standings.map((word) => word.value);

// By PEP 440, for the forms that releases take.
function parsed(version) {
  const [, numbers = "0", phase, step, post, dev] = version.match(VERSION) ?? [];
  const stage = phase ? ["a", "b", "rc"].indexOf(phase) : dev && !post ? -1 : 3;
  const base = Array.from({ length: 6 }, (_, index) => +(numbers.split(".")[index] ?? 0));
  return { numbers, isEarly: !!(phase || dev), key: [...base, stage, +(step ?? 0), +(post ?? -1), +(dev ?? Number.MAX_SAFE_INTEGER)] };
}

const keys = new Map();
const keyOf = (version) => keys.get(version) ?? keys.set(version, parsed(version).key).get(version);
const compare = (one, other) => keyOf(one).map((part, index) => part - keyOf(other)[index]).find(Boolean) ?? 0;

// With no `introduced`, a release before every sighting may be from before the operator existed.
function isBeforeSeen({ introduced, first_seen: firstSeen, last_seen: lastSeen, red }, version) {
  const sightings = [firstSeen, lastSeen, red].filter(Boolean);
  return !introduced && sightings.length > 0 && sightings.every((seen) => compare(version, seen) < 0);
}

function standing(bug, version) {
  const { introduced, last_seen: lastSeen, fixed, varies } = bug;
  const { numbers, isEarly } = parsed(version);
  if (isEarly && [introduced, fixed].some((end) => end && !compare(end, numbers))) return MAY_HAVE;
  if ((introduced && compare(version, introduced) < 0) || (fixed && compare(version, fixed) >= 0)) return undefined;
  const isInGap = fixed && lastSeen && compare(version, lastSeen) > 0;
  return isInGap || varies || isBeforeSeen(bug, version) ? MAY_HAVE : HAS;
}

// Each package's releases, as far as the cases name them, oldest first.
const releasesOf = new Map(
  [...Map.groupBy(data.cases.flatMap((each) => each.bugs), (bug) => bug.package)].map(([name, bugs]) => {
    const named = bugs.flatMap((bug) => [bug.introduced, bug.first_seen, bug.last_seen, bug.fixed, bug.red, bug.green]);
    return [name, [...new Set(named.filter(Boolean))].sort(compare)];
  }),
);

// The release that a reader means by a name and a version, with the version in the form that the cases use.
function releaseOf(named, written) {
  const version = written.match(VERSION)[0].replace(/^v/, "");
  const major = (each) => keyOf(each)[0];
  // A package that stands in for this one has other numbers, so they tell which of the two is meant.
  const isStandIn = !releasesOf.has(named.package) && releasesOf.get(named.standIn)?.some((each) => major(each) === major(version));
  const name = isStandIn ? named.standIn : named.package;
  const known = releasesOf.get(name) ?? [];
  // People leave out a build's number, and 4.10.0 would count as earlier than 4.10.0.82.
  const hasBuilds = known.length && known.every((each) => each.split(".").length > 3 && !each.includes("post"));
  const isPartial = hasBuilds && /^\d+(\.\d+){1,2}$/.test(version);
  const full = isPartial ? known.findLast((each) => each.startsWith(`${version}.`)) : known.find((each) => !compare(each, version));
  return { ...named, package: name, version: full ?? version, pin: full ?? (isPartial ? `'${version}.*'` : version) };
}

// Of these releases, the one that most surely has the bug, with how it stands.
function hitOn(bug, releases) {
  const own = releases.filter((each) => each.package === bug.package && (!each.backend || bug.backends.includes(each.backend)));
  return surest(own.map((each) => ({ ...each, standing: standing(bug, each.version), isBeforeSeen: isBeforeSeen(bug, each.version) })));
}

const doubtOf = (hit) => (hit?.isBeforeSeen ? 2 : hit?.standing === MAY_HAVE ? 1 : 0);
const surest = (hits) => hits.filter((hit) => hit?.standing).sort((one, other) => doubtOf(one) - doubtOf(other))[0];
const hitOnCase = (item, releases) => surest(item.bugs.map((bug) => hitOn(bug, releases)));

const rangeOf = (bug) => `${bug.introduced ? `from ${bug.introduced}, ` : ""}${bug.fixed ? `fixed ${bug.last_seen ? "by" : "in"} ${bug.fixed}` : "not fixed"}`;

// A bug over all of those, so that the bars of one package line up. `asked` is marked.
function drawRange(bug, asked) {
  const versions = [...new Set([...releasesOf.get(bug.package), asked].filter(Boolean))].sort(compare);
  const stretches = [];
  for (const version of versions) {
    const stands = standing(bug, version);
    const tone = version === asked ? "asked" : !stands ? "clear" : stands === HAS ? "red" : "red maybe";
    if (stretches.at(-1)?.tone !== tone) stretches.push({ tone, count: 0 });
    stretches.at(-1).count++;
  }
  const bar = Object.assign(make("span", "range"), { ariaHidden: true });
  if (versions.length) bar.title = `${bug.package} ${versions[0]} to ${versions.at(-1)}`;
  fillBar(bar, stretches);
  return bar;
}
