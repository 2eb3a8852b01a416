// The releases of a case's bugs, as harness/report/strip.py lays them out.

function drawRelease({ version, colour, labels, seen }) {
  const cell = make("div", seen ? `${colour} seen` : colour, make("b", "", version), make("span", "", labels.join(", ")));
  cell.title = `${version}: ${colour}, ${seen ? "as run" : "by the case's range"}`;
  return cell;
}

const drawStrip = (strip) => make("div", "strip", strip.map(drawRelease));
const drawStripKey = () => unsearched(make("p", "dim", "Red shows the bug and green does not. Solid releases were run."));
