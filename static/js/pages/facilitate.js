// The facilitator's page: the console, for a phone that takes no seat.
import { games } from "../games/catalogue.js";
import { t } from "../lib/i18n.js";
import { html } from "../lib/preact.js";
import { useKeys } from "../lib/tokens.js";
import { useConnection } from "../table/connection.js";
import { Console } from "../table/console/console.js";
import { Connecting, NoTable, Replaced } from "../table/outside.js";
import { Shell } from "../table/shell.js";
import { Splash } from "../ui/components.js";
import { loadOnDemand } from "../ui/load-on-demand.js";

/** What each game adds to the console's first tab. */
const PANELS = {
  story: loadOnDemand(() => import("../games/story/console.js")),
  henry: loadOnDemand(() => import("../games/henry/console.js")),
};

/** @param {{code: string}} props */
export default function FacilitatePage({ code }) {
  const [keys, setKeys] = useKeys(code, "console");
  const connection = useConnection(code, keys.console, Boolean(keys.console));
  const { view, dismissal, setback } = connection;
  if (!keys.console) return html`<${NoConsole} code=${code} title=${t("The facilitator’s console")} />`;
  if (dismissal?.code === "wrong_token")
    return html`<${NoConsole} code=${code} title=${t("This console has been withdrawn")} />`;
  if (dismissal?.code === "replaced") return html`<${Replaced} connections=${[connection]} />`;
  if (dismissal) return html`<${NoTable} error=${dismissal} />`;
  if (!view) return html`<${Connecting} setback=${setback} />`;
  /** @param {Markup} stage */
  const frame = (stage) => html`<${Console} panels=${PANELS} stage=${stage} />`;
  return html`<${Shell} wide=${false} called=${false} ...${{ games, connection, keys, setKeys, frame }} />`;
}

/** @param {{code: string, title: string}} props */
const NoConsole = ({ code, title }) =>
  html`<${Splash} icon="key" title=${title}>
    <p>${t("To run table {code} from this phone, ask its host to open the menu and tap “Facilitator’s console”. Then scan the code that appears.", { code })}</p>
    <a class="button" href="/join/${code}">${t("Take a seat instead")}</a>
  <//>`;
