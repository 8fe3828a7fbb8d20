// Screens are functions from state to elements. `patch` then changes only what differs, so
// focus, scrolling and running animations survive a redraw. Strings always become text nodes.

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, unknown>} Attributes
 */

const HANDLERS = ["click", "input", "change", "submit", "keydown", "focus", "blur"]
  .concat(["pointerenter", "pointerleave", "pointerdown", "contextmenu"])
  .map((name) => `on${name}`);

/**
 * An HTML element. `tag` may carry classes ("p.note"). Of the attributes, `key` identifies the
 * element between redraws, `is` switches classes, and `style` holds CSS properties.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  return fill(document.createElement(name), classes, attributes, children);
}

/**
 * An SVG element, written as for `h`.
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function s(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  return fill(element, classes, attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string[]} classes
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, classes, { is, key, style, ...attributes }, children) {
  for (const [name, on] of Object.entries(is ?? {})) if (on) classes.push(name);
  if (classes.length) element.setAttribute("class", classes.join(" "));
  if (key !== undefined) element.dataset.key = String(key);
  // The content security policy forbids the style attribute, but allows this.
  for (const [name, value] of Object.entries(style ?? {})) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (HANDLERS.includes(name)) Reflect.set(element, name, value || null);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== false && child !== null && child !== undefined)
    .map((child) => (child instanceof Node ? child : document.createTextNode(String(child))));
}

/**
 * Make `parent` hold `children`, keeping the nodes that it can.
 * @param {Element} parent
 * @param {...Child} children
 */
export function patch(parent, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const alike = spare.get(identity(node));
    if (alike) alike.push(node);
    else spare.set(identity(node), [node]);
  }
  const wanted = nodes(children).map((fresh) => {
    const old = spare.get(identity(fresh))?.shift();
    if (old) update(old, fresh);
    return old ?? fresh;
  });
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return node.nodeName;
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
  if (!(isElement(old) && isElement(fresh))) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    // Whether a <details> is open is the reader's business.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  for (const name of HANDLERS) Reflect.set(old, name, Reflect.get(fresh, name));
  const { value, checked } = /** @type {HTMLInputElement} */ (fresh);
  patch(old, [...fresh.childNodes]);
  if (old instanceof HTMLInputElement) old.checked = checked;
  if (old instanceof HTMLInputElement || old instanceof HTMLSelectElement) {
    if (old.value !== value) old.value = value;
  }
}

/**
 * @param {Node} node
 * @returns {node is HTMLElement | SVGElement}
 */
function isElement(node) {
  return node instanceof HTMLElement || node instanceof SVGElement;
}

/**
 * One of the fixed elements of index.html.
 * @param {"page" | "notices" | "announcer"} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
