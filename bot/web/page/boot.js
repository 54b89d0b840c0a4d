// This runs before any file has come. It reads the address, and asks for the first frame at once.
{
  // The fragment is its reader's key, so it is taken out of the address, which may be forwarded.
  // The history entry keeps it across a reload, even where an iframe is allowed no storage.
  const isFresh = location.hash.includes("tgWebAppData=");
  const kept = isFresh ? { fragment: location.hash.slice(1) } : history.state;
  history.replaceState(kept, "", location.pathname + location.search);
  const parameters = new URLSearchParams(kept?.fragment);
  const query = new URLSearchParams(location.search);
  /** @type {(name: string, form: RegExp) => string} */
  const read = (name, form) => form.exec(query.get(name) ?? "")?.[0] ?? "";
  const place = {
    table: read("table", /^[0-9a-f]{1,15}$/),
    screen: read("screen", /^[ -~]{1,64}$/),
    group: Number(read("group", /^-[0-9]{1,15}$/)),
  };
  const launch = parameters.get("tgWebAppData") ?? "";
  const body = JSON.stringify({ type: "hello", launch, looking: false, ...place });
  const address = `${document.documentElement.dataset.folder}/first`;
  // Once the whole document has come, its connection is free, and a new one need not be opened.
  const firstFrame = new Promise((done) => document.addEventListener("readystatechange", done))
    .then(() => fetch(address, { method: "POST", body }))
    .then((response) => response.json())
    .catch(() => null);
  Object.assign(window, { opening: { parameters, launch, place, firstFrame } });
}
