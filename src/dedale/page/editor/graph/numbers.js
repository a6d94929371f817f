/** Fields that take a weight or an estimate, with a decimal point or a decimal comma. */

import { make } from "../../dom.js";
import { formatValue, say } from "../../language.js";

const MAX_DIGITS = 15;

/** @param {number | null} value */
export function numberField(value) {
  const field = make("input", { type: "text", inputMode: "decimal", value: typed(value) });
  field.setAttribute("autocomplete", "off");
  field.addEventListener("input", () => field.setCustomValidity(""));
  field.addEventListener("focus", () => field.select());
  return field;
}

/** With no separator of thousands, which could pass for a decimal comma. @param {number | null} value */
export function typed(value) {
  if (value === null) return "";
  const separator = say("word.decimal_point") === "." ? /,/g : /\s/g;
  return formatValue(value).replace(separator, "");
}

/**
 * What the field holds: null if it is empty and may be, undefined if it is wrong, which it then says.
 * @param {HTMLInputElement} field @param {"weight" | "estimate"} kind
 */
export function numberIn(field, kind) {
  const text = field.value.replace(/\s/g, "").replace("−", "-").replace(",", ".");
  if (!text && kind === "estimate") return null;
  const pattern = kind === "weight" ? /^-?\d*\.?\d+$/ : /^\d*\.?\d+$/;
  if (pattern.test(text) && text.replace(/\D/g, "").length <= MAX_DIGITS) return Number(text) || 0;
  field.setCustomValidity(say(`vertex.bad_${kind}`));
  field.reportValidity();
  return undefined;
}
