// Hooks for requests, stored state, language, timers and media queries.
import { setLanguage } from "../lib/i18n.js";
import { onOwnLanguage, ownLanguage, rememberLanguage } from "../lib/own-language.js";
import { useEffect, useState } from "../lib/preact.js";
import { load, save } from "../lib/storage.js";
import { showAsTaken } from "./taken.js";

/** A screen large enough to be the table. The stylesheets ask the same question. */
export const LARGE_SCREEN = "(min-width: 900px) and (min-height: 480px)";

/** Redraws once the language's catalogue is in. @param {string | undefined} language */
export function useLanguage(language) {
  const [, setLoaded] = useState("");
  useEffect(() => {
    if (!language) return;
    rememberLanguage(language);
    setLanguage(language).then(setLoaded);
  }, [language]);
}

/** This device's own language, if it has one. Redraws when that changes. */
export function useOwnLanguage() {
  const [, redraw] = useState({});
  useEffect(() => onOwnLanguage(() => redraw({})), []);
  return ownLanguage();
}

/**
 * State that outlasts the component and a reload. Setting null forgets it.
 * @template T @param {string} key @param {T} fallback
 * @returns {[T, (value: T | null) => void]}
 */
export function useStored(key, fallback) {
  const [, redraw] = useState({});
  return [
    load(key, fallback),
    (value) => {
      save(key, value);
      redraw({});
    },
  ];
}

/**
 * The latest answer to a request. A failure keeps the last good value.
 * @template T
 * @param {() => Promise<T>} request
 * @param {unknown[]} inputs It is made again when these change, or the language does.
 * @param {number} [everyMs] And again this long after each answer.
 * @returns {{value?: T, error?: HubError}}
 */
export function useRequest(request, inputs, everyMs) {
  const [answer, setAnswer] = useState({});
  const language = useOwnLanguage();
  useEffect(() => {
    let wanted = true;
    let timer = 0;
    async function ask() {
      const outcome = await request().then(
        (value) => ({ value, error: undefined }),
        (error) => ({ error }),
      );
      if (!wanted) return;
      setAnswer((last) => ({ ...last, ...outcome }));
      if (everyMs) timer = setTimeout(ask, everyMs);
    }
    ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [...inputs, language]);
  return answer;
}

/** Runs what a player asked for, and keeps the refusal to show them. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState(/** @type {HubError | undefined} */ (undefined));
  /** @param {() => Promise<unknown>} action */
  async function attempt(action) {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    const answer = action();
    showAsTaken(answer);
    await answer.catch(setError);
    setBusy(false);
  }
  return { attempt, busy, error };
}

/** Whether `condition` has held for this long. @param {boolean} condition @param {number} ms */
export function useHeldFor(condition, ms) {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    setHeld(false);
    if (!condition) return;
    const timer = setTimeout(() => setHeld(true), ms);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && held;
}

/** Whether a media query matches, as the window changes. @param {string} query */
export function useMedia(query) {
  const [, redraw] = useState({});
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => redraw({});
    return () => (media.onchange = null);
  }, [query]);
  return matchMedia(query).matches;
}
