// Small helpers over the document. Text always goes in as text, never as markup.

/**
 * The element with an id, checked to be of the given kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`#${id} is not a ${kind.name}`);
  return found;
}

export const part = (/** @type {string} */ id) => find(id, HTMLElement);
export const button = (/** @type {string} */ id) => find(id, HTMLButtonElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} action
 * @param {...(Node | string)} children
 */
export function makeButton(attributes, action, ...children) {
  const made = make("button", attributes, ...children);
  made.addEventListener("click", action);
  return made;
}

/** One of the symbols in index.html. @param {string} name */
export function icon(name) {
  return draw("svg", { "aria-hidden": "true" }, draw("use", { href: `#i-${name}` }));
}

/**
 * Makes an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Node | string)} children
 */
export function draw(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A switch between values, whose buttons have the ids name-value.
 * @param {string} name
 * @param {[value: string, label: string][]} choices
 * @param {(value: string) => void} onChoose
 */
export function makeSegments(name, choices, onChoose) {
  const labels = choices.map(([value, label]) => {
    const radio = make("input", { type: "radio", name, value, id: `${name}-${value}` });
    radio.addEventListener("change", () => onChoose(value));
    return make("label", {}, radio, make("span", {}, label));
  });
  return make("div", { class: "segments", role: "radiogroup" }, ...labels);
}

/**
 * Fills an element with a copy of a template, whose data-id attributes become ids after the prefix.
 * @param {string} id
 * @param {string} templateId
 * @param {string} prefix
 */
export function stamp(id, templateId, prefix) {
  const copy = document.importNode(find(templateId, HTMLTemplateElement).content, true);
  for (const element of copy.querySelectorAll("[data-id]")) element.id = prefix + element.getAttribute("data-id");
  part(id).append(copy);
}

/**
 * Sets an element's text only if it differs, so that a screen reader does not repeat it.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/**
 * Shows a message, or hides its element when there is none.
 * @param {string} id
 * @param {string} text
 */
export function notify(id, text) {
  write(id, text);
  part(id).hidden = text === "";
}

/**
 * Makes an element's children anew, but only if what they show has changed: a button
 * that is replaced loses the focus, and a click that has begun on it.
 * @param {HTMLElement} element
 * @param {unknown} subject JSON of all that the children depend on
 * @param {() => (Node | string)[]} makeChildren
 */
export function refill(element, subject, makeChildren) {
  const key = JSON.stringify(subject);
  if (filledWith.get(element) === key) return;
  filledWith.set(element, key);
  element.replaceChildren(...makeChildren());
}

/** @type {WeakMap<HTMLElement, string>} */
const filledWith = new WeakMap();

/** The value of the chosen radio button in a group. @param {string} groupId */
export function chosen(groupId) {
  return part(groupId).querySelector(":checked")?.getAttribute("value") ?? "";
}

/** @param {string} groupId @param {string} value */
export function choose(groupId, value) {
  for (const radio of part(groupId).querySelectorAll("input")) radio.checked = radio.value === value;
}

/** Scrolls as little as brings an element into view. @param {string} id */
export function reveal(id) {
  part(id).scrollIntoView({ block: "nearest" });
}

/** Tells screen readers of a change that others can see. @param {string} text */
export function speak(text) {
  part("spoken").textContent = text;
}

let toastTimer = 0;

/**
 * Shows a passing message, or with none ends the one on show.
 * @param {string} text
 * @param {{label: string, act: () => void}} [offer] a button beside it
 */
export function toast(text, offer) {
  const accept = () => {
    toast("");
    offer?.act();
  };
  part("toast").replaceChildren(
    ...(text ? [text] : []),
    ...(offer ? [makeButton({ class: "quiet" }, accept, offer.label)] : []),
  );
  part("toast").classList.toggle("offers", offer !== undefined);
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(() => toast(""), offer ? 7000 : 2500);
}

/** Whether this document came by a reload, and no link has changed its address since. */
export function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (navigation?.type !== "reload") return false;
  const { hash } = new URL(navigation.name);
  return hash === "" || hash === location.hash;
}

/** Hands the user a file. @param {Blob} blob @param {string} name */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Copies text and reports whether that worked.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A page served over plain HTTP to another machine has no navigator.clipboard.
    const focused = document.activeElement;
    const holder = document.body.appendChild(make("textarea", { class: "unseen" }, text));
    holder.select();
    const copied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
