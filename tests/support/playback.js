// Stands in for the page's socket and its timers, so that recorded frames can be shown quickly.

{
  const timers = new Map();
  let [now, lastId, socket] = [0, 0, null];
  performance.now = () => now;
  window.setTimeout = (then, ms) => timers.set(++lastId, { then, at: now + ms }) && lastId;
  window.clearTimeout = (id) => timers.delete(id);
  window.WebSocket = class {
    static OPEN = 1;
    constructor() {
      socket = this;
    }
    close() {}
  };
  const wait = (ms) => {
    now += ms;
    for (const [id, { then, at }] of [...timers]) if (at <= now && timers.delete(id)) then();
  };
  const painted = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  let [heights, lastMarkup] = ["", ""];
  const look = async (found, when) => {
    // The felt is laid out again only when the browser next paints.
    const felts = [...document.querySelectorAll(".felt")].map((own) => own.clientHeight).join();
    if (felts !== heights) await painted();
    heights = felts;
    const markup = document.querySelector("main:not([hidden])").innerHTML;
    if (markup === lastMarkup) return;
    lastMarkup = markup;
    for (const fault of faultsInSight()) if (!found.has(fault)) found.set(fault, when);
    window.cardsSeen += document.querySelectorAll(".play .card").length;
  };
  window.cardsSeen = 0;
  window.hear = (frame) => socket.onmessage({ data: JSON.stringify(frame) });

  // It returns each fault with the frame at which it was first found.
  window.playBack = async (frames, stopAt) => {
    const found = new Map();
    for (const [number, { frame, isLookedAt }] of frames.entries()) {
      hear(frame);
      if (!isLookedAt) {
        wait(3000);
        continue;
      }
      const views = async function* () {
        yield "at once";
        const shown = () => document.querySelector("#table").innerText;
        for (const ms of frame.changed?.outcome || frame.text ? [1500, 3000] : [1500]) {
          const before = shown();
          wait(ms);
          if (shown() !== before) yield `after ${ms} ms`;
        }
        if (frame.text) wait(60000);
        if (frame.changed?.lessons?.length || frame.text) hear({ type: "pong" });
        for (let lesson = 0; document.querySelector("#lesson button")?.offsetHeight; lesson++) {
          yield `at lesson ${lesson}`;
          wait(500);
          document.querySelector("#lesson button").click();
        }
        const slider = document.querySelector("#replay-slider");
        for (let step = 0; frame.changed?.judgement && step < Number(slider.max); step++) {
          document.querySelector("#replay-steps .main").click();
          yield `at step ${step}`;
        }
      };
      for await (const view of views()) {
        await look(found, `${number} ${view}`);
        if (`${number} ${view}` === stopAt) return [];
      }
    }
    return [...found];
  };
}
