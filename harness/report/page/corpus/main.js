// The corpus page, put together.

showHeader();
const rowOf = showRows();
addPanel(byId("details"), {
  keys: ["case"],
  heeds: ["q"],
  find: findCase,
  draw: (item) => drawCase(item, askedReleases()),
  home: (item) => rowOf(item) ?? byId("search"),
});
