// The top of the page: how many bugs there are, how well they are proven, and what the words mean.

function showHeader() {
  const byStatus = Map.groupBy(data.cases.filter((item) => item.counted), (item) => item.status);
  const proofs = data.proofs.map((word) => ({ ...word, tone: `outlined ${word.tone}`, count: byStatus.get(word.value)?.length }));
  const seen = proofs.filter((word) => word.count);
  fillBar(byId("bar"), seen);
  const group = (title, words) => words.length && [make("h3", "", title), drawMeanings(words)];
  const others = [
    group("Symptoms", data.symptoms),
    group("A release", data.standings),
    group("Tags", data.tags.filter((tag) => tag.meaning)),
    group("Other proofs", proofs.filter((word) => !word.count)),
    make("p", "dim", "A row's bar runs over the releases of its package that the cases name: red has the bug, and pale red may have it."),
  ];
  const caption = make("p", "dim", "The distinct bugs, by their proof. The filters below count cases, which include second forms of a bug, and guards.");
  byId("words").append(caption, drawMeanings(seen), folded("Other words", others));
  byId("headline").textContent = data.headline;
  byId("about").textContent = data.about;
  if (data.invalid) byId("invalid").append(make("p", "alarm red", `Left out: ${counted(data.invalid, "case")} that did not load.`));
}
