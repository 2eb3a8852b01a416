// A run's report, put together.

showVerdict();
showAttention();
if (data.history) showHistory(data.history);
const cellOf = showMatrix();
addPanel(byId("details"), {
  keys: RESULT_KEYS,
  find: findResult,
  draw: drawResult,
  home: (result) => cellOf(result) ?? byId("search"),
});
// A link with filters is about the table, which may be a long way down.
if (byId("filters").querySelector('.link[aria-disabled="false"]')) byId("all").scrollIntoView();
