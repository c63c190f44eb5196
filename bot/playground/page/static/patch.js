// Brings a region up to date in place, so that focus, selections and half-filled forms stay.

export function patch(region, html) {
  const template = document.createElement("template");
  template.innerHTML = html; // built and escaped by the server
  template.content.querySelectorAll("time").forEach(writeTime);
  patchChildren(region, template.content);
}

function writeTime(element) {
  const date = new Date(element.dateTime);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : { month: "short", day: "numeric" };
  element.textContent = date.toLocaleString([], { ...day, hour: "numeric", minute: "2-digit" });
}

const keyOf = (node) => node.dataset?.key;

function patchChildren(parent, fresh) {
  const wanted = [...fresh.childNodes];
  const keys = new Set(wanted.map(keyOf));
  const keyed = new Map();
  for (const node of [...parent.childNodes].filter(keyOf)) {
    if (keys.has(keyOf(node))) keyed.set(keyOf(node), node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const node of wanted) {
    const alike = next && !keyOf(next) && next.nodeName === node.nodeName;
    const old = keyOf(node) ? keyed.get(keyOf(node)) : alike ? next : null;
    if (old && keyOf(old)) {
      while (next && next !== old && !keyOf(next)) next = dropped(next);
    }
    if (old && old === next) next = next.nextSibling;
    else parent.insertBefore(old ?? node, next);
    if (old) patchNode(old, node);
  }
  while (next) next = dropped(next);
}

function dropped(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function patchNode(old, fresh) {
  if (old.nodeName === "DETAILS") fresh.open = old.open; // the visitor's choice, which the server does not know
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}
