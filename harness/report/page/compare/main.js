// A comparison, put together.

function drawRow(row) {
  const pills = [
    ...row.worse.map((kind) => make("span", "pill red", `${kind} worse`)),
    ...row.undecided.map((kind) => make("span", "pill amber", `${kind} undecided`)),
  ];
  const outputs = row.change === "moved" ? row.outputs : [];
  return make("section", "card",
    make("header", "", make("h2", "", wrapping(arrows(row.name))), make("span", "", `on ${row.target}`), pills.length ? pills : make("span", "pill green", "no worse")),
    make("div", "line", drawFacts([["outputs", row.summary], ...outputs])),
    drawCosts(row),
    row.details.length && make("div", "line", row.details.map((line) => make("p", "note", line))),
    row.layers.map((ranking) => drawLayers(ranking, row.nodes)));
}

byId("verdict").className = { 0: "green", 1: "red" }[data.status] ?? "amber";
byId("base").append(make("b", "", "Base: "), `${data.rows[0].base}. ${data.meaning} A dashed line is the limit.`);
byId("rows").append(...data.rows.map(drawRow));
byId("about").textContent = dotted(...data.about);
