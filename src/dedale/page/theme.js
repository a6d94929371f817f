/** Hands the colours of theme.json to the style sheets and to the canvas. */

import { boot } from "./boot.js";
import { Signal } from "./signal.js";

export const theme = new Signal("dark");

export function colours() {
  return boot.themes[theme.value];
}

theme.follow((name) => {
  const { style } = document.documentElement;
  style.colorScheme = name;
  for (const [colour, value] of Object.entries(colours())) style.setProperty(`--${colour}`, value);
});
