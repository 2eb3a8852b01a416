// A list that is drawn a part at a time, with the button that draws the next part.

function pagedList(body, draw, atFirst, atOnce) {
  let entries = [];
  const more = button("more link", () => grow());

  function drawUpTo(count) {
    const added = entries.slice(body.children.length, count).map(draw);
    body.append(...added);
    // The button moves on or goes. The keyboard's place is where it stood: the first new entry.
    if (document.activeElement === more && added.length) {
      const first = added[0].querySelector("button") ?? added[0];
      if (first.tabIndex < 0) first.tabIndex = -1;
      first.focus();
    }
    more.hidden = body.children.length >= entries.length;
    more.textContent = `Show more (${number(entries.length - body.children.length)} left)`;
  }

  const grow = () => drawUpTo(body.children.length + atOnce);

  function show(given) {
    entries = given;
    body.replaceChildren();
    drawUpTo(atFirst);
  }

  // The element of the first entry that passes the test, drawn if it was not yet.
  function reach(test) {
    const index = entries.findIndex(test);
    drawUpTo(index + 1);
    return body.children[index];
  }

  return { more, grow, show, reach };
}
