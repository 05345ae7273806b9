// The table screen's page, for a TV or a laptop.
import { games } from "../games/catalogue.js";
import { html } from "../lib/preact.js";
import { useKeys } from "../lib/tokens.js";
import Device from "../table/device.js";

/** @param {{code: string}} props */
export default function TablePage({ code }) {
  const [keys, setKeys] = useKeys(code);
  return html`<${Device} wide ...${{ games, code, keys, setKeys }} />`;
}
