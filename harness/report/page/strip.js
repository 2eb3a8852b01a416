// The releases of a case's bugs, as harness/report/strip.py lays them out.

function drawRelease({ version, colour, labels, seen }) {
  const cell = make("div", seen ? `${colour} seen` : colour, make("b", "", version), make("span", "", labels.join(", ")));
  cell.title = `${version}: ${colour}, ${seen ? "as run" : "by the case's range"}`;
  return cell;
}

function drawBugs(bugs) {
  const strips = bugs.map(({ package: name, status, strip }) => [
    make("p", "", name, make("span", "dim", `  ·  ${status || "no stored proof"}`)),
    make("div", "strip", strip.map(drawRelease)),
  ]);
  return [strips, unsearched(make("p", "dim", "Red shows the bug and green does not. Solid releases were run."))];
}
