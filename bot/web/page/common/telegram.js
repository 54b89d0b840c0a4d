// The Telegram app around the page. Its own script is not used: its host is throttled in Russia.

/** @import {Answer, Place, Update} from "../wire" */

/** @typedef {(name: string, data: any) => void} Receiver */
const host = /** @type {Window & Record<string, any>} */ (/** @type {unknown} */ (window));

/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

/**
 * What `boot.js` has read and begun.
 * @type {{parameters: URLSearchParams, launch: string, place: Place, firstFrame: Promise<Update | null>}}
 */
export const opening = host.opening;

// Telegram may open the page again by changing only the fragment.
addEventListener("hashchange", () => location.hash && location.reload());

/**
 * An app ignores the events that are newer than itself.
 * @param {string} name
 */
export function post(name, data = {}) {
  const eventType = `web_app_${name}`;
  if (host.TelegramWebviewProxy)
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(data));
  else if (parent !== window)
    parent.postMessage(JSON.stringify({ eventType, eventData: data }), "*");
}

/**
 * @param {string} name
 * @param {(data: any) => void} listener
 */
export function on(name, listener) {
  listeners.set(name, listener);
}

/** @type {Receiver} */
function receiveEvent(name, data) {
  listeners.get(name)?.(data ?? {});
}

/** @param {unknown} json */
function parsed(json) {
  try {
    return JSON.parse(`${json}`) ?? {};
  } catch {
    return {};
  }
}

const SYSTEM_IS_DARK = matchMedia("(prefers-color-scheme: dark)");
const COLOURS = [
  "bg_color",
  "text_color",
  "secondary_bg_color",
  "button_color",
  "button_text_color",
];

/** @param {Record<string, string | undefined>} theme */
function wear(theme) {
  const root = document.documentElement;
  const colour = (/** @type {string} */ name) => /^#[0-9a-f]{6}$/i.exec(theme[name] ?? "")?.[0];
  for (const name of COLOURS) root.style.setProperty(`--tg-${name}`, colour(name) ?? "");
  const green = colour("bg_color")?.slice(3, 5);
  root.classList.toggle("dark", green ? Number.parseInt(green, 16) < 128 : SYSTEM_IS_DARK.matches);
}

/** @param {string} name */
function keepClearOf(name) {
  on(`${name}_changed`, (/** @type {Record<string, number>} */ insets) => {
    for (const edge of ["top", "right", "bottom", "left"]) {
      document.documentElement.style.setProperty(
        `--${name}-${edge}`,
        `${Number(insets[edge]) || 0}px`,
      );
    }
  });
  post(`request_${name}`);
}

/** @param {string} link to t.me */
export function openLink(link) {
  const { pathname, search } = new URL(link);
  post("open_tg_link", { path_full: pathname + search });
}

/**
 * Opens Telegram's sheet for a prepared message. An older app, or a failure, gets the plain link.
 * @param {Pick<Answer, "prepared"> & {link: string}} shared
 */
export function share({ prepared, link }) {
  const version = Number.parseFloat(opening.parameters.get("tgWebAppVersion") ?? "");
  if (!prepared || !(version >= 8)) return openLink(link);
  on("prepared_message_failed", ({ error }) => error === "USER_DECLINED" || openLink(link));
  post("send_prepared_message", { id: prepared });
}

/** Asks once in a launch whether the bot may write, unless it already may. */
export function askForWriteAccess() {
  const user = parsed(new URLSearchParams(opening.launch).get("user"));
  if (user.allows_write_to_pm || history.state?.hasAskedToWrite) return;
  history.replaceState({ ...history.state, hasAskedToWrite: true }, "");
  post("request_write_access");
}

export function greetTelegram() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = source === parent ? parsed(data) : {};
    receiveEvent(eventType, eventData);
  });
  wear(parsed(opening.parameters.get("tgWebAppThemeParams")));
  on("theme_changed", ({ theme_params }) => wear(theme_params ?? {}));
  post("ready");
  post("expand");
  post("request_theme");
  post("setup_swipe_behavior", { allow_vertical_swipe: false }); // or a drag could close the app
  keepClearOf("safe_area");
  keepClearOf("content_safe_area");
}
