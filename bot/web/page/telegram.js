// The Telegram app around the page. Its own script is not used: its host is throttled in Russia.

/** @typedef {(name: string, data: any) => void} Receiver */
const host = /** @type {Window & Record<string, any>} */ (/** @type {unknown} */ (window));

/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

/**
 * The fragment is its reader's key, so it is taken out of the address, which may be forwarded.
 * The history entry keeps it across a reload, even where an iframe is allowed no storage.
 */
function launchParameters() {
  const isFresh = location.hash.includes("tgWebAppData=");
  const fragment = isFresh ? location.hash.slice(1) : `${history.state ?? ""}`;
  history.replaceState(fragment, "", location.pathname + location.search);
  return new URLSearchParams(fragment);
}

const parameters = launchParameters();
// Telegram may open the page again by changing only the fragment.
addEventListener("hashchange", () => location.reload());

export const launchData = parameters.get("tgWebAppData") ?? "";

export function tableInAddress() {
  const table = new URLSearchParams(location.search).get("table") ?? "";
  return /^[0-9a-f]{1,15}$/.test(table) ? table : "";
}

/** @param {string} table */
export function keepInAddress(table) {
  if (table !== tableInAddress()) history.replaceState(history.state, "", `?table=${table}`);
}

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

export function greetTelegram() {
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    const { eventType, eventData } = source === parent ? parsed(data) : {};
    receiveEvent(eventType, eventData);
  });
  wear(parsed(parameters.get("tgWebAppThemeParams")));
  on("theme_changed", ({ theme_params }) => wear(theme_params ?? {}));
  post("ready");
  post("expand");
  post("request_theme");
  post("setup_swipe_behavior", { allow_vertical_swipe: false }); // or a drag could close the app
  keepClearOf("safe_area");
  keepClearOf("content_safe_area");
}
