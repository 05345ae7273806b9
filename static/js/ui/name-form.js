// The form that asks for a name.
import { t } from "../lib/i18n.js";
import { html } from "../lib/preact.js";
import { ErrorMessage, submitHandler } from "./components.js";
import { useAttempt, useHeldFor, useStored } from "./hooks.js";

export const LONGEST_NAME = 40;
const SLOW_MS = 700;

/**
 * Asks for a name, and shows why the hub refused it.
 * @param {object} props
 * @param {string} props.draft Where the half-typed name is kept.
 * @param {string} props.label
 * @param {string} props.action
 * @param {(name: string) => Promise<unknown>} props.onName
 * @param {(error: HubError) => Markup} [props.remedy]
 */
export function NameForm({ draft, label, action, onName, remedy }) {
  const [name, setName] = useStored(`draft:${draft}`, "");
  const { attempt, busy, error } = useAttempt();
  const slow = useHeldFor(busy, SLOW_MS);
  const submit = () => attempt(() => onName(name).then(() => setName(null)));
  return html`<form class="stack" onSubmit=${submitHandler(submit)}>
    <label class="field large">
      <span>${label}</span>
      <input
        dir="auto" required maxlength=${LONGEST_NAME} autocomplete="off" autocapitalize="words"
        enterkeyhint="go" value=${name}
        onInput=${(/** @type {FormEvent} */ event) => setName(event.currentTarget.value)}
      />
    </label>
    <${ErrorMessage} error=${error} />
    ${error && remedy?.(error)}
    <button class="button primary" aria-live="polite">${slow ? t("Sending…") : action}</button>
  </form>`;
}
