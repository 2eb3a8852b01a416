// A result's nights as marks, with the words that explain them where nobody can hover.

const nightName = (index) => data.history.nights[index].night;
const nightWord = (outcome) => (outcome === "error" ? "error (not judged)" : (outcome ?? "absent"));

// `first` is the number of the night that the outcomes start at.
function drawNights(outcomes, first = 0) {
  const drawOne = (outcome, index) => Object.assign(make("i", outcome ?? "absent"), { title: `${nightName(first + index)}: ${nightWord(outcome)}` });
  const cells = outcomes.map(drawOne);
  const ariaLabel = cells.map((cell) => cell.title).join(", ");
  return Object.assign(make("span", "nights", cells), { role: "img", ariaLabel });
}

function drawNightsKey(outcomes) {
  const seen = Object.keys(data.outcomes).filter((word) => outcomes.some((outcome) => (outcome ?? "absent") === word));
  const drawOne = (outcome) => make("span", "", make("span", "nights", make("i", outcome)), nightWord(outcome));
  return make("p", "key dim", `A mark for each night, from ${nightName(0)} on:`, seen.map(drawOne));
}

// A line for each stretch of nights with one outcome.
function drawStretches(outcomes) {
  const starts = [...outcomes.keys()].filter((index) => !index || outcomes[index] !== outcomes[index - 1]);
  const lines = starts.map((first, place) => {
    const end = starts[place + 1] ?? outcomes.length;
    const when = nightName(first) + (end - first > 1 ? ` to ${nightName(end - 1)}` : "");
    return make("p", "key", make("span", "", drawNights(outcomes.slice(first, end), first), `${when}: ${nightWord(outcomes[first])}`));
  });
  return make("div", "", lines);
}
