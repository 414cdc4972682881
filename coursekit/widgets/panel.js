// Shows the elements that Python describes, and sends back what the user does.
// Elements are patched in place, so focus, typing and CSS transitions survive each update.

function patch(element, node, statics) {
  const before = element.described ?? { attrs: {} };
  for (const name of Object.keys(before.attrs)) {
    if (!(name in node.attrs)) element.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(node.attrs)) {
    if (value !== before.attrs[name]) element.setAttribute(name, value);
  }
  element.described = node;
  const html = node.static === undefined ? node.html : statics[node.static];
  if (html !== undefined) {
    if (html !== element.shown) element.innerHTML = element.shown = html;
  } else if (node.text !== undefined) {
    if (element.textContent !== node.text) element.textContent = node.text;
  } else {
    patchChildren(element, node.children, statics);
  }
  if (node.attrs.value !== before.attrs.value && !element.dragged) element.value = node.attrs.value;
}

function patchChildren(parent, nodes, statics) {
  const keyOf = (node, place) => `${node.tag}:${node.key ?? place}`;
  const wanted = new Set(nodes.map(keyOf));
  const kept = new Map();
  for (const child of [...parent.childNodes]) {
    if (wanted.has(child.key)) kept.set(child.key, child);
    else child.remove();
  }
  nodes.forEach((node, place) => {
    const key = keyOf(node, place);
    const child = kept.get(key) ?? Object.assign(document.createElement(node.tag), { key });
    if (parent.childNodes[place] !== child) parent.insertBefore(child, parent.childNodes[place] ?? null);
    patch(child, node, statics);
  });
}

function fieldsOf(root) {
  const fields = {};
  for (const input of root.querySelectorAll("[data-field]")) {
    const ticked = input.type === "radio" || input.type === "checkbox";
    (fields[input.dataset.field] ??= []).push(...(ticked && !input.checked ? [] : [input.value]));
  }
  return fields;
}

function render({ model, el }) {
  const root = el.appendChild(document.createElement("div"));
  root.className = "ck";
  root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys
  // Radio buttons group by name across the whole page, unless a form holds them.
  const form = root.appendChild(document.createElement("form"));
  let timer;
  let waiting = false;
  let queued = null;

  const send = (action) => {
    waiting = true;
    clearTimeout(timer);
    model.send({ action: JSON.parse(action), fields: fieldsOf(root) });
  };
  const show = () => {
    const { nodes, tick } = model.get("view");
    const hadFocus = root.contains(document.activeElement);
    patchChildren(form, nodes, model.get("statics"));
    if (hadFocus && !root.contains(document.activeElement)) root.querySelector("[tabindex], button")?.focus();
    waiting = false;
    clearTimeout(timer);
    if (queued) send(queued);
    else if (tick) timer = setTimeout(() => send('["tick"]'), tick);
    queued = null;
  };

  form.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", (event) => {
    const action = event.target.closest("[data-click]")?.dataset.click;
    if (action) send(action);
  });
  root.addEventListener("input", ({ target }) => {
    // A dragged slider sends its latest place, not every place that it passes.
    if (target.dataset.input && waiting) queued = target.dataset.input;
    else if (target.dataset.input) send(target.dataset.input);
  });
  root.addEventListener("pointerdown", ({ target }) => (target.dragged = target.type === "range"));
  root.addEventListener("pointerup", ({ target }) => (target.dragged = false));
  root.addEventListener("keydown", (event) => {
    const keys = event.target.closest("[data-keys]")?.dataset.keys;
    const action = keys && JSON.parse(keys)[event.key];
    const native = event.key === "Enter" && event.target.tagName === "BUTTON";
    if (action && !native) {
      event.preventDefault();
      send(JSON.stringify(action));
    }
    event.stopPropagation();
  });
  model.on("change:view", show);
  show();
  return () => clearTimeout(timer);
}

export default { render };
