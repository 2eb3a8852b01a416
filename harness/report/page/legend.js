// The header's bar, and the list that says what its words mean. Each word has a `value`, a `tone` and a `meaning`.

function fillBar(bar, words) {
  for (const { tone, count } of words) bar.appendChild(make("span", tone)).style.flexGrow = count;
}

function drawMeanings(words) {
  const drawOne = ({ value, tone, meaning, count }) => [
    make("dt", "", make("span", `pill ${tone}`, count && `${number(count)} `, value)),
    make("dd", "", meaning),
  ];
  return make("dl", "", words.map(drawOne));
}

const folded = (title, ...content) => make("details", "", unsearched(make("summary", "link", title)), content);
