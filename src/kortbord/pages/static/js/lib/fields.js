/** Labelled form controls. */

import { h, restoreFields } from "./dom.js";
import { _ } from "./i18n.js";
import { toast } from "./toast.js";

/** The most segments in a row that a finger can still hit on the narrowest screen. */
const MOST_ACROSS = 5;

/** @type {WeakMap<Element, unknown>} the outcome that each field waits for */
const awaited = new WeakMap();

/**
 * A field whose handler gives a promise shows the user's choice until that settles, and then the
 * value that really holds.
 * @param {HTMLElement} control
 * @param {unknown} outcome
 */
async function showOutcome(control, outcome) {
  const field = control.closest(".field, .switch");
  if (!field || !(outcome instanceof Promise)) return;
  awaited.set(field, outcome);
  await outcome.catch((error) => toast(error.message));
  if (awaited.get(field) === outcome) restoreFields(field);
}

/**
 * @param {string} label
 * @param {import("./dom.js").VirtualElement} control
 */
export function labelled(label, control) {
  return h("label.field", { key: label }, h("span", {}, label), control);
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} choices each value with its words
 * @param {T} chosen
 * @param {(value: T) => unknown} onChoose
 */
export function selectField(label, choices, chosen, onChoose) {
  const props = {
    value: `${chosen}`,
    onchange: (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
      showOutcome(target, onChoose(choices[target.selectedIndex][0])),
  };
  const options = choices.map(([value, text]) =>
    h("option", { key: `${value}`, value: `${value}` }, text),
  );
  return labelled(label, h("select", props, options));
}

/**
 * A field of radio buttons, which stand side by side.
 * @template T
 * @param {string} label
 * @param {[T, import("./dom.js").Content][]} choices
 * @param {T | undefined} chosen
 * @param {(value: T) => unknown} onChoose
 */
export function segmentField(label, choices, chosen, onChoose) {
  const segments = choices.map(([value, text]) =>
    h(
      "label",
      { key: value },
      h("input", {
        type: "radio",
        name: label,
        checked: value === chosen,
        onchange: (/** @type {{ target: HTMLElement }} */ { target }) =>
          showOutcome(target, onChoose(value)),
      }),
      h("span", {}, text),
    ),
  );
  const rows = Math.ceil(choices.length / MOST_ACROSS);
  const layout = { "data-rows": rows > 1, style: { "--across": Math.ceil(choices.length / rows) } };
  return h(
    "fieldset.field",
    { key: label },
    h("legend", {}, label),
    h("div.segments", layout, segments),
  );
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => unknown} onToggle
 */
export function switchField(label, isOn, onToggle) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    showOutcome(target, onToggle(target.checked));
  return h(
    "label.switch",
    { key: label },
    h("span", {}, label),
    h("input", { type: "checkbox", role: "switch", checked: isOn, onchange }),
  );
}

/**
 * @param {string} label
 * @param {{ value: number, min: number, max: number }} range
 * @param {(value: number) => unknown} onChoose
 */
export function numberField(label, range, onChoose) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    if (target.reportValidity()) showOutcome(target, onChoose(target.valueAsNumber));
  };
  return labelled(label, h("input", { type: "number", required: true, ...range, onchange }));
}

/**
 * @param {string} value
 * @param {string} [label]
 */
export function nameField(value, label = _("Your name")) {
  const input = h("input", { name: "name", required: true, autocomplete: "nickname", value });
  return labelled(label, input);
}

/**
 * The value of a field in the form that is being submitted.
 * @param {Event} submission
 * @param {string} name
 */
export function formValue(submission, name) {
  return `${new FormData(/** @type {HTMLFormElement} */ (submission.target)).get(name) ?? ""}`;
}
