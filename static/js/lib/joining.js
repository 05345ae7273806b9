// Requests to join. Each carries a ticket, and so can be sent again until the hub answers.
import { offlineError, Refusal, requestJson } from "./api.js";
import { load, save } from "./storage.js";

const TICKET_BYTES = 16;
const ANSWER_MS = 5000;
const LONGEST_WAIT_MS = 1500;
const GIVE_UP_MS = 30_000;

/** Stored before it is first sent, so that it outlasts a reload. @param {string} key */
export function ticket(key) {
  const held = load(key, "") || crypto.getRandomValues(new Uint8Array(TICKET_BYTES)).join("-");
  save(key, held);
  return held;
}

/**
 * Makes a request that is safe to repeat, and repeats it while the network fails.
 * @param {string} path @param {string} [token] @param {object} [body]
 */
export async function insist(path, token, body) {
  const giveUpAt = Date.now() + GIVE_UP_MS;
  while (Date.now() < giveUpAt) {
    try {
      return await requestJson(path, token, body, { patience: ANSWER_MS });
    } catch (error) {
      // Any other error is an answer that broke off halfway.
      if (error instanceof Refusal && error.code !== "offline") throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, Math.random() * LONGEST_WAIT_MS));
  }
  throw new Refusal(offlineError());
}

/**
 * The ticket is kept until it has got someone in, so a later try is still the same request.
 * @param {string} path @param {string | undefined} token @param {object} body
 * @param {string} [guest] A device has one place of its own, but may add many guests.
 */
async function join(path, token, body, guest = "") {
  const key = `ticket:${path}:${guest}`;
  const answer = await insist(path, token, { ...body, ticket: ticket(key) }).catch((refusal) => {
    // Its seat may have been moved to another table, and then it would be refused for ever.
    if (refusal.code === "wrong_token") save(key, null);
    throw refusal;
  });
  save(key, null);
  return answer;
}

/** @param {string} code @param {string} name @param {string} [token] @returns {Promise<Seating>} */
export const takeSeat = (code, name, token, phoneless = false) =>
  join(`tables/${code}/seats`, token, { name, phoneless }, phoneless ? name : "");

/** @param {string} code @param {string} name @returns {Promise<{token: string}>} */
export const joinAudience = (code, name) => join(`tables/${code}/audience`, undefined, { name });
