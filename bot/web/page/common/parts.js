// Fetches the files of a part of the page when it is first needed. The page has come with those of
// the part that its address names.

/** @import {App, View} from "./main.js" */

const RETRY_MS = 2000;
const { folder, version } = document.documentElement.dataset;

/** @param {string} name */
function loadStyles(name) {
  const href = `${folder}/${version}/${name}.css`;
  if (document.querySelector(`link[href="${href}"]`)) return;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(href));
    };
  });
}

/** @param {string} name */
async function loadMarkup(name) {
  if (document.getElementById(name)) return;
  // Unlike `fetch`, this parses the markup, which the page's policy lets no script do.
  const request = new XMLHttpRequest();
  request.open("GET", `${folder}/${version}/${name}.html`);
  request.responseType = "document";
  request.send();
  await new Promise((resolve) => request.addEventListener("loadend", resolve));
  if (request.status !== 200) throw new Error(name);
  document.getElementById("notice")?.before(...request.response.body.children);
}

/**
 * @param {"screens" | "table"} name
 * @param {App} app
 * @returns {Promise<View>}
 */
export async function loadPart(name, app) {
  for (let tries = 0; ; tries++) {
    // A browser remembers that an import has failed, so each new try needs another address.
    const script = import(`${folder}/${version}/${name}.js${tries ? `?${tries}` : ""}`);
    const results = await Promise.allSettled([script, loadStyles(name), loadMarkup(name)]);
    if (results.every(({ status }) => status === "fulfilled")) return (await script).start(app);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
