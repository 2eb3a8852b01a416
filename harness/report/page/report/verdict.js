// The top of a report: the verdict, what could not be judged, and what the outcomes mean.

function showUnjudged(errors) {
  const reasons = [...Map.groupBy(errors, (result) => result.gist || "no reason given")];
  // What is wrong with the machine, such as a failed install, comes before what is wrong with one case.
  const isOfOneCase = ([, own]) => own.every((result) => result.ownFault);
  reasons.sort((a, b) => isOfOneCase(a) - isOfOneCase(b) || b[1].length - a[1].length);
  const drawReason = ([reason, own]) =>
    opening(addressOf(own[0]), "alarm red", make("b", "", `${counted(own.length, "result")} not judged: `), reason);
  const body = make("div");
  const list = pagedList(body, drawReason, 3, 50);
  list.show(reasons);
  byId("unjudged").append(body, list.more);
}

function showVerdict() {
  const byOutcome = Map.groupBy(data.results.filter((result) => !result.gone), outcomeOf);
  const words = Object.entries(data.outcomes).map(([value, meaning]) => ({ value, meaning, tone: value, count: byOutcome.get(value)?.length }));
  const seen = words.filter((word) => word.count);
  byId("verdict").className = data.ok ? "green" : "red";
  byId("gpu").className = `pill ${data.onGpu ? "built" : "unknown"}`;
  byId("gpu").textContent = data.gpu;
  fillBar(byId("bar"), seen);
  if (byOutcome.has("error")) showUnjudged(byOutcome.get("error"));
  byId("outcomes").append(drawMeanings(seen), folded("Other outcomes", drawMeanings(words.filter((word) => !word.count))));
  if (data.baseline) byId("baseline").append(make("b", "", "Baseline: "), data.baseline);
  byId("remarks").append(...data.remarks.map((remark) => make("li", "", arrows(remark))));
  byId("about").textContent = dotted(!seen.length && "no results", ...data.about);
  byId("versions").textContent = data.versions.length ? `Run with ${listed(data.versions)}` : "";
}
