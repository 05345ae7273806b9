// HTTP requests to the hub.
import { currentLanguage, locale, t } from "./i18n.js";
import { ownLanguage } from "./own-language.js";
import { readOwnerKey } from "./tokens.js";

const PATIENCE_MS = 10_000;
/** A long chronicle takes a while to lay out, and may have to wait its turn. */
const CHRONICLE_MS = 180_000;

/** The hub's refusal, or `offline` if it did not answer. Its message is for a player to read. */
export class Refusal extends Error {
  /** @param {HubError} error */
  constructor({ code, message, seat, card, table, room }) {
    super(message);
    this.code = code;
    this.seat = seat;
    this.card = card;
    this.table = table;
    this.room = room;
  }
}

/** @returns {HubError} */
export const offlineError = () => ({
  code: "offline",
  message: t("The hub is not answering. Check that you are on the same Wi-Fi as the laptop."),
});

/**
 * @param {string} path
 * @param {string} [token]
 * @param {object} [body] A file is sent as it is, and anything else as JSON.
 * @param {{method?: string, patience?: number}} [manner]
 */
export async function request(path, token, body, { method, patience = PATIENCE_MS } = {}) {
  const file = body instanceof Blob;
  const own = ownLanguage();
  const query = own ? `${path.includes("?") ? "&" : "?"}language=${own}` : "";
  const response = await fetch(`/api/${path}${query}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      "Accept-Language": locale(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": file ? "application/octet-stream" : "application/json" }),
    },
    body: file ? body : body && JSON.stringify(body),
    signal: AbortSignal.timeout?.(patience),
  }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw new Refusal(answer?.error ?? offlineError());
}

/** @param {Parameters<typeof request>} args */
export const requestJson = async (...args) => (await request(...args)).json();

/** @returns {Promise<{modes: Mode[], languages: {language: string, name: string}[]}>} */
export const getModes = () => requestJson("modes");

/**
 * With the owner's key if this browser has it, since a full hub refuses only guests.
 * @param {string} mode
 * @param {object} options
 * @returns {Promise<{code: string, host_token: string}>}
 */
export const createTable = (mode, options, language = currentLanguage()) =>
  requestJson("tables", readOwnerKey(), { mode, options, language });

/** @param {string} code @returns {Promise<TableSummary>} */
export const getTable = (code) => requestJson(`tables/${encodeURIComponent(code)}`);

/**
 * @param {string} ownerKey
 * @returns {Promise<{total: number, empty: number, tables: TableOverview[]}>}
 */
export const getAllTables = (ownerKey, offset = 0) =>
  requestJson(`tables?offset=${offset}`, ownerKey);

/**
 * The backups in the hub's data folder.
 * @param {string} ownerKey @returns {Promise<StoredBackup[]>}
 */
export const getBackups = async (ownerKey) => (await requestJson("backups", ownerKey)).backups;

/** @param {string} code @param {string} ownerKey @returns {Promise<{host_token: string}>} */
export const addScreen = (code, ownerKey) => requestJson(`tables/${code}/screens`, ownerKey, {});

/** Lets the table's hosts show the Wi-Fi. @param {string} code @param {string} ownerKey */
export const markOpened = (code, ownerKey) => requestJson(`tables/${code}/opened`, ownerKey, {});

/**
 * @param {string} code
 * @param {string} [token]
 * @returns {Promise<{addresses: Address[], wifi: Wifi | null}>}
 */
export const getInvitation = (code, token) => requestJson(`tables/${code}/invitation`, token);

/** @param {string} code @returns {Promise<{sections: RulesSection[]}>} */
export const getRules = (code) => requestJson(`tables/${code}/rules`);

/** @param {string} code @param {SeatId} seat @param {string} [token] @returns {Promise<Asked>} */
export const petitionForSeat = async (code, seat, token, phoneless = false) => ({
  seat,
  ...(await requestJson(`tables/${code}/seats/${seat}/petition`, token, { phoneless })),
});

/**
 * @param {string} code @param {string} token
 * @returns {Promise<{pending: boolean, why?: string}>}
 */
export const getMe = (code, token) => requestJson(`tables/${code}/me`, token);

/** @param {string} code @param {string} token @param {string} format */
export const getChronicle = (code, token, format, query = "") =>
  request(`tables/${code}/chronicle.${format}${query}`, token, undefined, {
    patience: CHRONICLE_MS,
  });
