/** Opens and closes the dialogs. */

import { byId } from "../dom.js";

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
}

export function listenToDialogs() {
  for (const button of document.querySelectorAll("[data-opens]")) {
    button.addEventListener("click", () => openDialog(button.getAttribute("data-opens") ?? ""));
  }
  for (const dialog of document.querySelectorAll("dialog")) {
    const close = /** @type {HTMLElement} */ (byId("lesson-close").cloneNode(true));
    close.removeAttribute("id");
    close.classList.add("close");
    close.addEventListener("click", closeDialogs);
    dialog.append(close);
    dialog.addEventListener("mousedown", ({ clientX: x, clientY: y, target }) => {
      const { left, right, top, bottom } = dialog.getBoundingClientRect();
      if (target !== dialog || (x >= left && x <= right && y >= top && y <= bottom)) return;
      const typedIn = dialog.querySelector("form[data-keeps-typing]");
      if (typedIn instanceof HTMLFormElement) typedIn.requestSubmit();
      else dialog.close();
    });
  }
}
