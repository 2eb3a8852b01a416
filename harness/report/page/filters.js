// A search box and facets, bound to the address. An item must match the search, and one chosen value of each facet.
//
// A facet has a `key` in the address, a `name`, `valuesOf(item)`, and `options`, each a `value`, and perhaps a `label`,
// a `tone` and a `meaning`. With `any`, the wording for no choice, it is a menu; otherwise a row of toggles.
// Nothing is counted for a query unless it `isUnderstood`. `detail(items)` goes after the count of those that match.

function addFilters(place, { items, noun, facets, search, show, prompt = "Search", isUnderstood = () => true, detail }) {
  const box = Object.assign(make("input"), { id: "search", type: "search", autocomplete: "off", ariaLabel: "Search" });
  box.placeholder = `${prompt} ( / )`;
  box.addEventListener("input", () => address.change({ q: box.value }, "typing"));
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === box || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    box.focus();
  });

  const keys = ["q", ...facets.map((facet) => facet.key)];
  const clear = button("link", () => address.change(Object.fromEntries(keys.map((key) => [key, ""]))), "Clear filters");
  const count = Object.assign(make("span", "dim"), { id: "count", role: "status" });
  const controls = facets.map((facet) => (facet.any ? menuFor(facet) : togglesFor(facet)));
  const [menus, toggles] = [true, false].map((isMenu) =>
    controls.filter((_, index) => !!facets[index].any === isMenu).map((control) => control.element),
  );
  place.append(box, ...menus, Object.assign(make("div", "", toggles, make("p", "", count, clear)), { id: "filters" }));

  address.watch(keys, () => {
    if (box.value !== address.one("q")) box.value = address.one("q");
    const found = items.filter(search(address.one("q")));
    const isCounted = isUnderstood(address.one("q"));
    const tests = facets.map(({ key, valuesOf }) => {
      const chosen = address.all(key);
      return (item) => !chosen.length || valuesOf(item).some((value) => chosen.includes(value));
    });
    // A count is what choosing that value would give: it heeds every filter but its own.
    facets.forEach((facet, own) => {
      const left = found.filter((item) => tests.every((test, index) => index === own || test(item)));
      const groups = Map.groupBy(left.flatMap(facet.valuesOf), (value) => value);
      controls[own].update(address.all(facet.key), (value) => isCounted && number(groups.get(value)?.length ?? 0));
    });
    const wanted = found.filter((item) => tests.every((test) => test(item)));
    count.textContent = isCounted ? `${number(wanted.length)} of ${counted(items.length, noun)}${detail?.(wanted) || ""}` : "";
    clear.ariaDisabled = !keys.some(address.one); // `disabled` would drop the focus
    show(wanted);
  });
}

// A facet with those of its options that some item has.
function facetOf(items, key, name, valuesOf, options, any) {
  const present = new Set(items.flatMap(valuesOf));
  return { key, name, valuesOf, any, options: options.filter(({ value }) => present.has(value)) };
}

// A link may choose what this page lacks. That is shown too, or the list would be empty for no visible reason.
function withChosen(options, chosen) {
  const lacking = chosen.filter((value) => !options.some((option) => option.value === value));
  return [...options, ...lacking.map((value) => ({ value }))];
}

function menuFor({ key, name, any, options }) {
  const element = Object.assign(make("select"), { id: key, ariaLabel: name, autocomplete: "off" });
  element.addEventListener("change", () => address.change({ [key]: element.value }));
  function update(chosen, countOf) {
    const entries = withChosen(options, chosen).map(({ value }) => new Option(countOf(value) ? `${value} (${countOf(value)})` : value, value));
    const several = chosen.length > 1 ? [new Option(chosen.join(", "), chosen[0])] : [];
    element.replaceChildren(new Option(any, ""), ...several, ...entries);
    element.value = chosen[0] ?? "";
  }
  return { element, update };
}

function togglesFor({ key, name, options }) {
  const element = Object.assign(make("div", "toggles"), { role: "group", ariaLabel: name });
  const toggles = new Map(); // kept from one update to the next, since one of them may have the focus
  function flip(value) {
    const chosen = address.all(key);
    address.change({ [key]: chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value] });
  }
  function update(chosen, countOf) {
    for (const { value, label = value, tone = "unknown", meaning = "" } of withChosen(options, chosen)) {
      if (toggles.has(value)) continue;
      const toggle = Object.assign(button(`pill ${tone}`, () => flip(value)), { title: meaning });
      toggles.set(value, [element.appendChild(toggle), label]);
    }
    for (const [value, [toggle, label]] of toggles) {
      toggle.textContent = `${label} ${countOf(value) || ""}`.trim();
      toggle.ariaPressed = chosen.includes(value);
      toggle.classList.toggle("none", countOf(value) === "0");
    }
  }
  return { element, update };
}
