// A form that sends a move, and keeps unsent text.
import { t } from "../../lib/i18n.js";
import { html } from "../../lib/preact.js";
import { forget } from "../../lib/storage.js";
import { Choice, submitHandler } from "../../ui/components.js";
import { useAttempt, useStored } from "../../ui/hooks.js";
import { LONGEST_NAME } from "../../ui/name-form.js";
import { useTable } from "../context.js";

const LONGEST_NOTE = 2000;

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {string} label
 * @property {string} [value] What the hub has now.
 * @property {boolean} [short]
 * @property {number} [longest] In characters, if less than a note may have.
 * @property {{value: string, label: string}[]} [choices]
 * @property {(field: Filling) => Markup} [beside] Help with filling it in.
 */

/** @typedef {Field & {value: string, onValue: (text: string) => void}} Filling */

/** @typedef {Record<string, string>} Texts */

/** @param {View} view */
const draftsOf = ({ code, game }) => `draft:${code}:${game}:`;

/**
 * Deletes the drafts, of every seat on this device, whose names start in one of these ways.
 * @param {View} view @param {string[]} names
 */
export const forgetDrafts = (view, names) =>
  forget((key) => key.startsWith(draftsOf(view)) && names.some((name) => key.includes(`:${name}`)));

/**
 * A form whose edits stay on this device until the hub has taken them. Only edited fields are
 * sent, each with what it held when the editing began, so that the hub can keep what someone else
 * has written meanwhile.
 * @param {object} props
 * @param {string} props.name Tells this draft from the seat's others.
 * @param {Field[]} props.fields
 * @param {MoveView | undefined} props.move
 * @param {(edits: Texts, was: Texts) => unknown} [props.toValue]
 * @param {string} [props.action]
 * @param {() => void} [props.onSaved]
 */
export function DraftForm({ name, fields, move, toValue = (edits) => edits, action, onSaved }) {
  const { view, play } = useTable();
  const draft = `${draftsOf(view)}${view.seat}:${name}`;
  const [edits, setEdits] = useStored(draft, /** @type {Texts} */ ({}));
  const [was, setWas] = useStored(`${draft}:was`, /** @type {Texts} */ ({}));
  const { attempt, busy } = useAttempt();
  /** @param {Field} field */
  const overtaken = ({ key, value, choices }) =>
    !choices && value && key in was && value !== was[key] && value !== edits[key];
  /** @param {Field} field @param {string} text */
  function edit({ key, value = "" }, text) {
    setWas({ [key]: value, ...was });
    setEdits({ ...edits, [key]: text });
  }
  async function submit() {
    // A name cannot hold two texts, and the form has warned that this one will be replaced.
    const replaced = fields.filter((field) => field.short && overtaken(field));
    const seen = { ...was, ...Object.fromEntries(replaced.map(({ key, value = "" }) => [key, value])) };
    const edited = Object.keys(edits).length > 0;
    if (edited && !(move && (await play(move, toValue(edits, seen))))) return;
    setEdits(null);
    setWas(null);
    onSaved?.();
  }
  /** @param {Field} field */
  const warning = ({ short, value: text = "" }) =>
    short
      ? t("Meanwhile, someone else wrote “{text}”. Saving replaces it.", { text })
      : t("Meanwhile, someone else wrote “{text}”. Saving keeps both.", { text });
  return html`<form class="stack" onSubmit=${submitHandler(() => attempt(submit))}>
    ${fields.map(
      (field) => html`<${Input}
          key=${field.key} ...${field} sending=${busy} value=${edits[field.key] ?? field.value ?? ""}
          onValue=${(/** @type {string} */ text) => edit(field, text)}
        />
        ${overtaken(field) && html`<p class="hint typed" role="status">${warning(field)}</p>`}`,
    )}
    ${!move && html`<p class="hint">${t("This cannot be sent just now. Your words are kept.")}</p>`}
    <button class="button primary" disabled=${!move}>${action ?? t("Save")}</button>
  </form>`;
}

/**
 * Words that were added while the form was being sent would go with its draft, so none can be.
 * @param {Filling & {sending: boolean}} field
 */
function Input(field) {
  const { label, short, longest, choices, beside, value, sending, onValue } = field;
  if (choices) return html`<${Choice} ...${{ label, choices, value, onValue }} />`;
  const onInput = (/** @type {FormEvent} */ event) => onValue(event.currentTarget.value);
  const shared = { dir: "auto", autocomplete: "off", readOnly: sending, value, onInput };
  return html`<label class="field">
    <span>${label}</span>
    ${short
      ? html`<input maxlength=${LONGEST_NAME} ...${shared} />`
      : html`<textarea rows="3" maxlength=${longest ?? LONGEST_NOTE} ...${shared} />`}
  </label>
  ${beside?.(field)}`;
}
