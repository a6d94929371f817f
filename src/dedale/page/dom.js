/** Finds and makes elements. Text only ever enters the page as text. */

import { action, effect } from "@preact/signals-core";

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`no element #${id}`);
  return /** @type {T} */ (/** @type {unknown} */ (found));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Leaves equal text alone, so that a screen reader does not read it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * As an attribute, since Firefox 115 has no properties such as `ariaPressed`.
 * @param {Element} element @param {string} name @param {string | boolean} value
 */
export function setAria(element, name, value) {
  element.setAttribute(`aria-${name}`, String(value));
}

/** Whether all that it holds is in sight, with no scrolling. @param {Element} element */
export function isWhole({ scrollWidth, clientWidth, scrollHeight, clientHeight }) {
  return scrollWidth <= clientWidth + 1 && scrollHeight <= clientHeight + 1;
}

/** @param {EventTarget | null} target */
export function isTypedIn(target) {
  const fields = "input[type=text], textarea, [contenteditable]";
  return target instanceof Element && target.closest(fields) !== null;
}

/**
 * All that a listener changes is shown at once, when it returns.
 * @template {keyof WindowEventMap} Type
 * @param {string | EventTarget} target an id, or the thing itself
 * @param {Type} type @param {(event: WindowEventMap[Type]) => unknown} listener
 */
export function on(target, type, listener) {
  const element = typeof target === "string" ? byId(target) : target;
  element.addEventListener(type, /** @type {EventListener} */ (action(listener)));
}

/** @param {string | EventTarget} target @param {() => unknown} listener */
export function onClick(target, listener) {
  on(target, "click", () => listener());
}

/** Calls `draw` before the next frame, and again whenever a signal that it read has changed. @param {() => void} draw */
export function eachFrame(draw) {
  requestAnimationFrame(() => {
    let isDrawn = false;
    const stop = effect(() => {
      if (isDrawn) {
        stop();
        return eachFrame(draw);
      }
      isDrawn = true;
      try {
        draw();
      } catch (error) {
        reportError(error); // thrown, it would end the effect, and nothing would be drawn again
      }
    });
  });
}

/**
 * Gives an element these children, changing only what differs. So a button keeps the focus, and can
 * be clicked, while the replay plays.
 * @param {Element} parent @param {Node[]} children
 */
export function update(parent, children) {
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
  for (const [place, child] of children.entries()) {
    const old = parent.childNodes[place];
    if (!old) parent.append(child);
    else if (
      old instanceof HTMLElement &&
      child instanceof HTMLElement &&
      old.tagName === child.tagName
    ) {
      copyAttributes(child, old);
      update(old, [...child.childNodes]);
    } else if (!old.isEqualNode(child)) old.replaceWith(child);
  }
}

/** @param {HTMLElement} from @param {HTMLElement} to */
function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    // The page's content security policy forbids setting that one as an attribute.
    if (name === "style") to.style.cssText = value;
    else if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
}

/** Replaces a list's options and keeps its choice. @param {HTMLSelectElement} select @param {string[][]} options value and text */
export function setOptions(select, options, chosen = select.value) {
  select.replaceChildren(
    ...options.map(([value, text]) => make("option", { value, selected: value === chosen }, text)),
  );
}
