// A cost's ratio with its interval, and what each layer adds along the model.

const COSTS = ["time", "load", "memory", "size"];
const percent = (share) => `${(100 * share).toLocaleString("en", { maximumSignificantDigits: 3 })}%`;

function placed(element, style) {
  for (const [name, share] of Object.entries(style)) element.style[name] = `${100 * share}%`;
  return element;
}

// One logarithmic scale for all rows, in powers of two, so that half and twice are equally far from 1.
const ends = data.rows.flatMap((row) => COSTS.flatMap((kind) => (row[kind] ? [row[kind].low, row[kind].high] : [])));
const reach = Math.max(1, ...ends.map((ratio) => Math.ceil(Math.abs(Math.log2(ratio)))));
const at = (ratio) => (Math.log2(ratio) / reach + 1) / 2;
const ticks = [-2, -1, 0, 1, 2].map((step) => 2 ** (step * (reach > 1 ? Math.ceil(reach / 2) : 1))).filter((tick) => Math.abs(Math.log2(tick)) <= reach);

function drawRatio(row, kind) {
  const { ratio, low, high } = row[kind];
  const tone = row.worse.includes(kind) ? "red" : row.undecided.includes(kind) ? "amber" : high < 1 ? "green" : "unknown";
  const track = make("div", "track", ticks.map((tick) => placed(make("i", tick === 1 ? "tick one" : "tick"), { left: at(tick) })));
  if (at(data.limits[kind]) <= 1) track.append(placed(make("i", "limit"), { left: at(data.limits[kind]) }));
  track.append(placed(make("i", "interval"), { left: at(low), width: at(high) - at(low) }), placed(make("i", "point"), { left: at(ratio) }));
  track.ariaHidden = "true";
  const interval = low < high ? ` (${low.toFixed(2)} to ${high.toFixed(2)})` : kind !== "size" && " (too small to measure)";
  return make("div", `ratio ${tone}`, make("span", "dim", kind), make("span", "", make("b", "", `${ratio.toFixed(2)}×`), interval), track);
}

function drawCosts(row) {
  const kinds = COSTS.filter((kind) => row[kind]);
  const labels = ticks.map((tick) => placed(make("span", "", tick < 1 ? `1/${1 / tick}` : `${tick}×`), { left: at(tick) }));
  const scale = make("div", "ratio", make("span"), make("span"), make("div", "track", labels));
  return kinds.length && make("div", "line", kinds.map((kind) => drawRatio(row, kind)), scale);
}

const drawFacts = (pairs) => make("dl", "facts", pairs.map(([term, value]) => [make("dt", "", term), make("dd", "", value)]));

// The layers come with the worst first.
function drawLayers([title, layers], nodes) {
  const named = (layer) => `${layer.node} (${layer.op})`;
  const bars = layers.filter((layer) => layer.adds > 0).map((layer) => {
    const bar = placed(make("i"), { left: layer.place / nodes, width: 0.8 / nodes, height: layer.adds / layers[0].adds });
    return Object.assign(bar, { title: `${named(layer)}: ${percent(layer.adds)}` });
  });
  return make("div", "line layers",
    make("h3", "", capitalized(title)),
    make("div", "along", bars),
    make("div", "ends dim", make("span", "", "first node"), make("span", "", "last node")),
    drawFacts(layers.slice(0, 10).map((layer) => [percent(layer.adds), make("span", "id", wrapping(named(layer)))])));
}
