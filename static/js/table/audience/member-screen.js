// The phone of someone in the audience: the public view, with their own part at its foot.
import { t } from "../../lib/i18n.js";
import { html, useEffect } from "../../lib/preact.js";
import { useConnection } from "../connection.js";
import { Connecting, NoTable, Replaced } from "../outside.js";
import { Shell } from "../shell.js";
import { MemberFoot } from "./member-foot.js";

/**
 * @param {object} props
 * @param {import("../use-game.js").GameCatalogue} props.games
 * @param {string} props.code
 * @param {Keys} props.keys
 * @param {(change: Keys) => void} props.setKeys
 * @param {(news: HubError) => void} props.onGone
 */
export default function MemberScreen({ games, code, keys, setKeys, onGone }) {
  const connection = useConnection(code, keys.audience);
  const { view, dismissal, setback, token = "" } = connection;
  const gone = dismissal?.code === "wrong_token";
  useEffect(() => {
    // Given a seat, they keep their token.
    if (view?.seat) setKeys({ audience: undefined, own: { seat: view.seat, token } });
    if (!gone) return;
    setKeys({ audience: undefined });
    onGone({ code: "left", message: t("You are no longer in the audience.") });
  }, [view?.seat, gone]);

  if (dismissal?.code === "replaced") return html`<${Replaced} connections=${[connection]} />`;
  if (dismissal && !gone) return html`<${NoTable} error=${dismissal} />`;
  if (!view?.member) return html`<${Connecting} setback=${setback} />`;
  return html`<${Shell} wide=${false} called=${false} ...${{ games, connection, keys, setKeys }}>
    <${MemberFoot} />
  <//>`;
}
