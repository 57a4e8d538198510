// The only way that the page makes elements. Strings become text nodes, so nothing typed is ever markup.

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true && !name.startsWith("aria-")) element.setAttribute(name, "");
    else if (value != null && (value !== false || name.startsWith("aria-"))) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** h("p.hint.wide", {title: "…"}, "text", child). Children that are false, null or empty are left out. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = dress(document.createElement(tag), attributes, children);
  element.classList.add(...classes);
  return element;
}

export function svg(tag, attributes, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(label, onclick, kind = "", attributes = {}) {
  return h(kind ? `button.${kind}` : "button", { type: "button", onclick, ...attributes }, label);
}

let lastId = 0;
export const newId = () => `n${++lastId}`;

const identity = (element) => element.dataset.key ?? element.getAttribute("aria-label") ?? element.textContent;

/** Makes a change inside `parent`, and hands the keyboard's focus to the successor of whatever had it. */
export function keepingFocus(parent, change) {
  const focused = parent.contains(document.activeElement) && document.activeElement;
  change();
  if (!focused || focused === document.activeElement) return;
  const alike = [...parent.querySelectorAll(focused.localName)];
  const successor = focused.isConnected ? focused : alike.find((one) => identity(one) === identity(focused));
  successor?.focus({ preventScroll: true });
}

export function fill(parent, ...children) {
  keepingFocus(parent, () => parent.replaceChildren(...present(children)));
}

/** Like `fill`, but leaves alone the nodes that are in place already, with whatever is being typed in them. */
export function arrange(parent, nodes) {
  keepingFocus(parent, () => {
    const wanted = new Set(nodes);
    for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
    let next = parent.firstChild;
    for (const node of nodes) {
      if (node === next) next = next.nextSibling;
      else parent.insertBefore(node, next);
    }
  });
}

/** Gives a function that redraws `parent` only when its arguments differ from last time. */
export function drawer(parent, draw) {
  let drawn;
  return (...facts) => {
    const now = JSON.stringify(facts);
    if (now !== drawn) fill(parent, draw(...facts));
    drawn = now;
  };
}

export function select(choices, chosen, attributes) {
  const options = choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label));
  return h("select", attributes, options);
}

export function labelled(label, control, hint) {
  control.id ||= newId();
  if (hint) control.setAttribute("aria-describedby", `${control.id}-hint`);
  const help = hint && h("p.hint", { id: `${control.id}-hint` }, hint);
  return h("div.field", {}, h("label", { for: control.id }, label), control, help);
}

export function grid(headings, rows) {
  const head = h(
    "tr",
    {},
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, body));
}
