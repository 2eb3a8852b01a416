// The side panel. It is open while the address has one of its `keys`.
//
// `find()` gives the item that the address names, `draw(item)` the panel's heading and the rest, and `home(item)` the
// element that gets the focus on closing when nothing on the page opened the panel, as after a link or a reload.
// `heeds` are other keys on which its content depends.

function addPanel(dialog, { keys, heeds = [], find, draw, home }) {
  const close = () => address.change(Object.fromEntries(keys.map((key) => [key, ""])));
  let shown;
  let opener;

  address.watch([...keys, ...heeds], () => {
    if (!keys.some(address.one)) {
      if (!shown) return;
      dialog.close();
      (opener?.isConnected ? opener : home(shown.item))?.focus();
      shown = undefined;
      return;
    }
    if (!shown) opener = pressed;
    shown = { item: find() };
    const missing = () => [make("h2", "", "Not on this page"), make("p", "id", dotted(...keys.map(address.one)))];
    const [heading, ...rest] = shown.item ? draw(shown.item) : missing();
    dialog.replaceChildren(make("article", "", button("action close", close, "Close"), heading, rest));
    if (!dialog.open) dialog.showModal();
    dialog.querySelector("button").focus();
    dialog.scrollTop = 0;
  });

  dialog.addEventListener("cancel", (event) => {
    event.preventDefault();
    close();
  });
  dialog.addEventListener("close", () => dialog.open || close()); // a browser may close it without asking

  // A drag with one end inside, as in selecting text, also counts as a click on the backdrop.
  const isOutside = (event) => event.target === dialog && event.clientX < dialog.getBoundingClientRect().left;
  let beganOutside = false;
  dialog.addEventListener("pointerdown", (event) => (beganOutside = isOutside(event)));
  dialog.addEventListener("click", (event) => beganOutside && isOutside(event) && close());
}

// The first click of a double click may open or close the panel, or move a list. The second must not hit what is there now.
let firstClicked;
for (const type of ["mousedown", "click"]) {
  function dropSecond(event) {
    if (event.detail < 2) firstClicked = event.target;
    if (event.target === firstClicked) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener(type, dropSecond, { capture: true });
}

// Safari gives no focus to a button that is clicked, so `document.activeElement` would not do.
let pressed;

function opening(values, classes, ...children) {
  function open(event) {
    pressed = event.currentTarget;
    address.change(values);
    pressed = undefined;
  }
  return button(classes, open, children);
}

const part = (title, content) => (content ? [unsearched(make("h3", "", title)), content] : []);
const block = (text) => text && make("pre", "", text);

function drawSource([target, isLink]) {
  if (!isLink) return make("p", "", target);
  return make("p", "", Object.assign(make("a", "", target), { href: target, rel: "noreferrer", target: "_blank" }));
}

function drawCommand(command) {
  const text = block(command);
  function copy(event) {
    getSelection().selectAllChildren(text);
    // navigator.clipboard is absent over plain http
    if (document.execCommand("copy")) event.currentTarget.textContent = "Copied";
  }
  return make("div", "row", text, unsearched(button("action", copy, "Copy")));
}
