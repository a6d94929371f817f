/** Fields that take a weight or an estimate, with a decimal point or a decimal comma. */

import { make } from "../../dom.js";
import { formatValue, say } from "../../language.js";

const MAX_DIGITS = 15;
/** In English, `1,500` is fifteen hundred. Any other comma can only be a decimal one. */
const IN_THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;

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

/** @param {string} written */
function plainNumber(written) {
  const text = written.replace(/\s/g, "").replace("−", "-");
  const hasThousands = say("word.decimal_point") === "." && IN_THOUSANDS.test(text);
  return hasThousands ? text.replaceAll(",", "") : text.replace(",", ".");
}

/**
 * What the field holds: null if it is empty and may be, undefined if it is wrong, which it then says.
 * @param {HTMLInputElement} field @param {"weight" | "estimate"} kind
 */
export function numberIn(field, kind, saysSo = true) {
  const text = plainNumber(field.value);
  if (!text && kind === "estimate") return null;
  const pattern = kind === "weight" ? /^-?\d*\.?\d+$/ : /^\d*\.?\d+$/;
  if (pattern.test(text) && text.replace(/\D/g, "").length <= MAX_DIGITS) return Number(text) || 0;
  field.setCustomValidity(say(`vertex.bad_${kind}`));
  if (saysSo) field.reportValidity();
  return undefined;
}
