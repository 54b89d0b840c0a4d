// Draws what each phone sees. Message text only ever becomes text nodes, never markup.

const POLL_MS = 200;
const TOAST_MS = 3500;
const ICONS = { group: "👥", private: "🐐", friends: "💬" };
const THEMES = {
  light: {
    bg_color: "#ffffff",
    text_color: "#000000",
    secondary_bg_color: "#f1f1f4",
    button_color: "#2481cc",
  },
  dark: {
    bg_color: "#17212b",
    text_color: "#f5f5f5",
    secondary_bg_color: "#232e3c",
    button_color: "#5288c1",
  },
};
// Telegram would ask its user first. Here they always agree.
const APP_REQUESTS = {
  web_app_request_write_access: "Боту разрешено писать в личку.",
  web_app_send_prepared_message: "Отправлено в чат «Друзья».",
};
const LINK_OR_COMMAND = /(https:\/\/t\.me\/\w+\?start=[\w-]+|(?<![\p{L}\d/<>])\/[a-z]+(?:@\w+)?)/u;

async function post(path, body) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify(body) });
  return response.ok ? response.json() : { text: "Бот не ответил." };
}

function element(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

function button(className, label, onclick) {
  return Object.assign(element("button", className, label), { type: "button", onclick });
}

// The size is given up front, so that the chat does not jump when the picture loads.
function picture({ file_id, width, height }) {
  const src = `/photo/${file_id}`;
  const image = Object.assign(element("img", ""), { src, width, height, alt: "Фото" });
  return Object.assign(element("a", "photo", image), { href: src, target: "_blank" });
}

class Phone {
  read = new Set();
  drawn = new Map(); // kept while unchanged, so that a redraw does not swallow a click

  constructor(index, name, chat) {
    this.chat = chat;
    this.index = index;
    this.root = document.querySelector("#phone").content.firstElementChild.cloneNode(true);
    this.root.ariaLabel = this.find("h2").textContent = name;
    for (const tab of this.root.querySelectorAll("nav button")) {
      tab.onclick = () => this.open(tab.dataset.chat);
    }
    this.find(".menu-toggle").onclick = () => this.toggleMenu();
    this.find(".app-button").onclick = async () => {
      const { app } = await this.post("/app", {});
      if (app) this.openApp(app);
    };
    this.find(".toast").onclick = () => (this.find(".toast").hidden = true);
    this.find("form").onsubmit = (event) => {
      event.preventDefault();
      const input = this.find("input");
      if (input.value.trim()) this.say(input.value.trim());
      input.value = "";
    };
    document.querySelector("main").append(this.root);
  }

  find(selector) {
    return this.root.querySelector(selector);
  }

  post(path, body) {
    return post(path, { phone: this.index, chat: this.chat, ...body });
  }

  say(text) {
    this.find(".menu").hidden = true;
    this.find(".scroll").scrollTop = 0;
    this.post("/say", { text });
  }

  follow(piece) {
    const [, payload] = piece.split("?start=");
    if (payload) this.open("private");
    this.say(payload ? `/start ${payload}` : piece);
  }

  async press(message, pressed) {
    if (pressed.copy_text) {
      await navigator.clipboard.writeText(pressed.copy_text.text);
      return this.toast("Скопировано.");
    }
    const answer = await this.post("/press", { message: message.key, button: pressed });
    if (answer.app) this.openApp(answer.app);
    if (answer.url) this.open(this.chatAt(answer.url));
    if (answer.text) this.toast(answer.text, answer.alert);
  }

  // As Telegram Web does: in an iframe, with the theme in the address.
  openApp(address) {
    const theme = THEMES[matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light"];
    const src = `${address}&tgWebAppThemeParams=${encodeURIComponent(JSON.stringify(theme))}`;
    const frame = Object.assign(element("iframe", ""), { src, title: "Стол" });
    const tell = (eventType) => frame.contentWindow.postMessage(JSON.stringify({ eventType }), "*");
    const back = Object.assign(
      button("", "‹ Назад", () => tell("back_button_pressed")),
      { hidden: true },
    );
    const hear = async ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      const { eventType, eventData } = JSON.parse(data);
      if (eventType === "web_app_setup_back_button") back.hidden = !eventData.is_visible;
      if (!(eventType in APP_REQUESTS)) return;
      await this.post("/app-event", { event: eventType, data: eventData });
      this.toast(APP_REQUESTS[eventType]);
    };
    const close = () => {
      removeEventListener("message", hear);
      app.remove();
    };
    const app = element(
      "div",
      "app",
      element("div", "", back, button("", "✕ Закрыть стол", close)),
      frame,
    );
    addEventListener("message", hear);
    this.root.append(app);
  }

  chatAt(url) {
    if (url.includes("/share/url?")) return "friends";
    return url.includes("?start=") || !this.chats.group ? "private" : "group";
  }

  toast(text, alert) {
    const toast = Object.assign(this.find(".toast"), { textContent: text, hidden: false });
    toast.classList.toggle("alert", Boolean(alert));
    clearTimeout(this.toastTimer);
    if (!alert) this.toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
  }

  toggleMenu() {
    const menu = this.find(".menu");
    const entry = ({ command, description }) =>
      button("", `/${command} — ${description}`, () => this.say(`/${command}`));
    menu.replaceChildren(...this.chats[this.chat].menu.map(entry));
    menu.hidden = !menu.hidden;
  }

  open(chat) {
    this.chat = chat;
    this.find(".menu").hidden = true;
    this.draw(this.chats);
  }

  draw(chats) {
    this.chats = chats;
    for (const tab of this.root.querySelectorAll("nav button")) {
      const kind = tab.dataset.chat;
      tab.hidden = !chats[kind];
      if (tab.hidden) continue;
      const keys = chats[kind].messages.map((message) => kind + message.key);
      if (kind === this.chat) for (const key of keys) this.read.add(key);
      const label = `${ICONS[kind]} ${chats[kind].title}`;
      if (tab.textContent !== label) tab.textContent = label;
      tab.ariaCurrent = kind === this.chat;
      tab.classList.toggle(
        "unread",
        keys.some((key) => !this.read.has(key)),
      );
    }
    const nodes = new Map(
      chats[this.chat].messages.map((message) => {
        const id = this.chat + JSON.stringify(message);
        return [id, this.drawn.get(id) ?? this.message(message)];
      }),
    );
    const list = this.find(".messages");
    for (const [id, node] of this.drawn) if (!nodes.has(id)) node.remove();
    [...nodes.values()].forEach((node, place) => {
      if (list.children[place] !== node) list.insertBefore(node, list.children[place] ?? null);
    });
    this.drawn = nodes;
    this.find(".app-button").hidden = this.chat !== "private";
    this.root.classList.toggle("on-turn", Boolean(this.find(".row .success[data-card]")));
  }

  message(message) {
    const bubble = element("div", "bubble");
    if (message.ephemeral || (this.chat !== "private" && !message.own)) {
      bubble.append(element("div", "sender", message.sender));
    }
    if (message.photo) bubble.append(picture(message.photo));
    const quote = element("div", "quote folded");
    quote.onclick = () => quote.classList.toggle("folded");
    for (const span of message.spans) {
      const pieces = span.text
        .split(LINK_OR_COMMAND)
        .map((piece, place) =>
          place % 2 ? button("command", piece, () => this.follow(piece)) : piece,
        );
      const parent = span.tags.includes("blockquote") ? quote : bubble;
      parent.append(element("span", span.tags.join(" "), ...pieces));
      if (parent === quote) bubble.append(quote);
    }
    const key = (shown) => {
      const node = button(shown.style ?? "", shown.text, () => this.press(message, shown));
      node.toggleAttribute("data-card", /^(\d+|[ВДКТ])[♠♥♦♣]/u.test(shown.text));
      return node;
    };
    const rows = message.keyboard.map((row) => element("div", "row", ...row.map(key)));
    const node = element("div", "message", bubble, ...rows);
    node.classList.toggle("own", message.own);
    node.classList.toggle("ephemeral", message.ephemeral);
    node.classList.toggle("rings", message.rings);
    return node;
  }
}

async function addPhone(inGroup) {
  const { text } = await post("/phones", { in_group: inGroup });
  Object.assign(document.querySelector("#notice"), { textContent: text ?? "", hidden: !text });
}

document.querySelector("#add-member").onclick = () => addPhone(true);
document.querySelector("#add-outsider").onclick = () => addPhone(false);

for (const step of document.querySelectorAll("#clock button")) {
  const isOutage = () => document.querySelector("#clock input").checked;
  step.onclick = () => post("/clock", { seconds: step.dataset.seconds, is_outage: isOutage() });
}

async function drawClock() {
  const { now, is_moving } = await (await fetch("/clock")).json();
  const form = {
    weekday: "short",
    day: "numeric",
    month: "long",
    hour: "2-digit",
    minute: "2-digit",
  };
  const shown = new Date(now * 1000).toLocaleString("ru", { ...form, timeZone: "Etc/GMT-3" });
  document.querySelector("#clock time").textContent = `${shown} (UTC+3)${is_moving ? " ⏩" : ""}`;
}

const phones = [];
for (;;) {
  const state = await fetch("/state")
    .then((response) => response.json())
    .catch(() => null);
  document.querySelector("#offline").hidden = state !== null;
  state?.forEach(({ name, chats }, index) => {
    phones[index] ??= new Phone(index, name, chats.group ? "group" : "private");
    phones[index].draw(chats);
  });
  await drawClock().catch(() => null);
  await new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
