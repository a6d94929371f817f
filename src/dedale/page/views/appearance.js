/** Puts the page in its language and its theme. */

import { effect } from "@preact/signals-core";
import { setAria } from "../dom.js";
import { language, say } from "../language.js";
import { colours, theme } from "../state/display.js";

const root = document.documentElement;

export function switchLanguage() {
  language.value = language.value === "fr" ? "en" : "fr";
}

export function switchTheme() {
  theme.value = theme.value === "dark" ? "light" : "dark";
}

// An element names its text with `data-say`, and its label with `data-label`.
effect(() => {
  root.lang = language.value;
  for (const element of document.querySelectorAll("[data-say], [data-label]")) {
    const [text, label] = [element.getAttribute("data-say"), element.getAttribute("data-label")];
    if (text) element.textContent = say(text);
    if (label) setAria(element, "label", say(label));
    if (label && element.matches("button, select")) element.setAttribute("title", say(label));
  }
});

effect(() => {
  root.style.colorScheme = theme.value;
  for (const [name, value] of Object.entries(colours())) root.style.setProperty(`--${name}`, value);
});
