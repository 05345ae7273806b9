// Starts a game against bots from the home page, skipping the lobby.
import { createTable, offlineError, Refusal } from "../../lib/api.js";
import { t } from "../../lib/i18n.js";
import { takeSeat } from "../../lib/joining.js";
import { enterAsHost, storeKeys, withOwnSeat } from "../../lib/tokens.js";
import { Connection } from "../../table/connection.js";
import { moveOf } from "../../table/context.js";

const PATIENCE_MS = 10_000;

/**
 * @param {string} mode
 * @param {object} options What any table of this game starts with.
 * @param {string} preset
 * @param {object} [changes] To the preset.
 */
export async function startAlone(mode, options, preset, changes) {
  const { code, host_token: host } = await createTable(mode, options);
  // Without storage a seat would not outlast this page, so the lobby has to ask for a name.
  const own = storeKeys(code, { host }) && (await takeSeat(code, t("Newcomer"), host));
  if (own) storeKeys(code, withOwnSeat({ host }, own));

  const connection = new Connection(code, host);
  let close = () => {};
  /** @param {string} kind @param {unknown} [value] */
  async function play(kind, value) {
    const move = connection.view && moveOf(connection.view, kind);
    const refusal = move && (await connection.send(move, value));
    if (refusal) throw new Refusal(refusal);
  }
  try {
    await new Promise((resolve, reject) => {
      close = connection.open(() => connection.live && resolve(null));
      setTimeout(() => reject(new Refusal(offlineError())), PATIENCE_MS);
    });
    const chosen = connection.view?.lobby?.presets.find(({ key }) => key === preset);
    await play("set_options", { ...chosen?.options, ...changes });
    if (own) await play("start");
  } finally {
    close();
  }
  if (own) location.assign(`/join/${code}`);
  else enterAsHost(`/join/${code}`, code, host);
}
