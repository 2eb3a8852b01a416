// The view, kept after the `#` of the address. Controls only change it and listeners only draw it, so a click,
// a reload, a link and Back all end in the same page.

const address = (() => {
  // As in harness/text.py, which has done the same to the page's data.
  const UNSAFE = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;
  const spell = (character) => {
    const digits = character.charCodeAt(0).toString(16).padStart(2, "0");
    return (digits.length > 2 ? "\\u" : "\\x") + digits;
  };
  const read = () => new URLSearchParams(location.hash.slice(1));
  const listeners = [];
  let view = read();
  let lastStep;

  const all = (key) => [...new Set(view.getAll(key))].filter(Boolean).map((value) => value.replace(UNSAFE, spell));

  function notify() {
    for (const listener of listeners) {
      const now = JSON.stringify(listener.keys.map(all));
      if (now === listener.drawn) continue;
      listener.drawn = now;
      listener.draw();
    }
  }

  // Each key gets a value or a list of them. Changes that name the same `step`, such as typing, are one step of Back.
  function change(values, step) {
    const before = String(view);
    for (const [key, value] of Object.entries(values)) {
      view.delete(key);
      for (const each of [value].flat().filter(Boolean)) view.append(key, each);
    }
    if (String(view) === before) return;
    notify();
    const method = step && step === lastStep ? "replaceState" : "pushState";
    lastStep = step;
    history[method](null, "", `#${String(view).replaceAll("%2F", "/")}`);
  }

  // Draws now, and whenever one of these keys has changed.
  function watch(keys, draw) {
    listeners.push({ keys, draw });
    notify();
  }

  addEventListener("popstate", () => {
    view = read();
    lastStep = undefined;
    notify();
  });
  return { all, one: (key) => all(key)[0] || "", change, watch };
})();
