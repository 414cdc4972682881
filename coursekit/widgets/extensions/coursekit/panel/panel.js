// Shows the elements that Python describes, and sends back what the user does.

import { chooseFile } from "./files.js";
import { patchChildren } from "./patch.js";
import { keepInFile, tellStanding } from "./quiz.js";
import { listenForStrokes } from "./strokes.js";

const PATIENCE = 1500; // milliseconds without a reply, before we say that Python is busy
const BATCH = 5000; // milliseconds for which typing is gathered, since each save stores the whole text
const NOTICES = {
  live: "",
  busy: "Waiting for Python. What you did is kept, and will be acted on.",
  waiting: "Jupyter cannot be reached.",
  stopped: "Python has stopped since this cell was run.",
};
const NOT_WORK = ["refresh", "tick"]; // actions that the page sends of its own accord
const NEWS = ["check", "load"]; // actions whose outcome other notebooks and tabs show too
const unsent = new Map(); // words that were typed as Python stopped, for the panel that comes next

// Radio buttons group by name across the whole page, unless a form holds them.
const FRAME = '<div class="ck mathjax_ignore"><div class="notice" role="status"></div><form><fieldset></fieldset></form></div>';

export class View {
  // In the book, `el` holds the first view already, and the channel has none until Python starts.
  constructor(channel, el) {
    this.channel = channel;
    this.host = channel.host;
    this.closing = new AbortController();
    if (!el.querySelector(".ck")) el.insertAdjacentHTML("beforeend", FRAME);
    this.root = el.querySelector(".ck");
    this.root.dataset.lmSuppressShortcuts = "true"; // or JupyterLab takes the arrow keys
    this.notice = this.root.querySelector(".notice");
    this.content = this.root.querySelector("fieldset");
    this.root.addEventListener("submit", (event) => event.preventDefault());
    this.sent = this.worked = this.heard = channel.view ? JSON.parse(channel.view).heard : 0;
    this.lines = [];
    this.listen();
    if (channel.view) this.show();
    this.showState();
    for (const box of this.root.querySelectorAll("[data-batched]")) {
      const key = this.keyOf(JSON.parse(box.dataset.input));
      if (unsent.has(key)) this.send(unsent.get(key));
      unsent.delete(key);
    }
  }

  keyOf(action) {
    return `${this.host?.path} ${action.slice(0, 2)}`;
  }

  send(action) {
    if (this.channel.state !== "live") return;
    this.sendQueued(); // so that Python hears of things in the order that they were done
    clearTimeout(this.ticker);
    this.impatience ??= setTimeout(() => this.announce("busy"), PATIENCE);
    this.sent += 1;
    this.content.ariaBusy = "true";
    if (!NOT_WORK.includes(action[0])) this.worked = this.sent;
    this.hasNews ||= NEWS.includes(action[0]);
    this.channel.post({ action, number: this.sent });
    this.showSaving();
  }

  // From a click until Python's reply, the student's work is nowhere but on this page.
  showSaving() {
    const isUnheard = this.heard < this.worked || Boolean(this.batched);
    const isStopped = this.channel.state === "stopped";
    this.host?.keeper?.waiting[isUnheard && !isStopped ? "add" : "delete"](this);
    const unheard = isStopped ? "lost" : "saving";
    for (const line of this.lines) tellStanding(this.host, line, isUnheard ? unheard : undefined);
  }

  sendQueued() {
    const queued = this.queued;
    this.queued = undefined;
    if (queued) this.send(queued);
  }

  flush() {
    if (this.channel.state !== "live") return;
    const action = this.batched;
    clearTimeout(this.batcher);
    this.batched = this.batcher = undefined;
    if (action) this.send(action);
  }

  show() {
    const view = JSON.parse(this.channel.view);
    this.heard = Math.max(view.heard, this.channel.passedOver);
    this.sent = Math.max(this.sent, this.heard);
    this.settled = this.heard === this.sent && !this.queued && !this.batched;
    this.content.ariaBusy = String(!this.settled);
    const focused = this.root.contains(document.activeElement) ? document.activeElement : null;
    const group = focused?.closest("[data-name]");
    patchChildren(this.content, view.nodes, { texts: this.channel.texts, settled: this.settled });
    if (focused && focused !== document.activeElement) this.refocus(focused, group);
    this.lines = this.root.querySelectorAll("[data-line]");
    for (const line of this.lines) keepInFile(this.host, line);
    this.showSaving();
    if (this.hasNews && this.settled) this.others.postMessage("progress");
    this.hasNews &&= !this.settled;
    if (view.focus) firstControl(this.named(view.focus))?.focus({ preventScroll: true });
    for (const target of this.root.querySelectorAll("[data-follow]")) follow(target);
    reveal(this.named(view.reveal ?? view.focus));
    clearTimeout(this.impatience);
    clearTimeout(this.ticker);
    this.impatience = undefined;
    this.announce(this.channel.state);
    if (this.queued) this.sendQueued();
    else if (view.tick) this.ticker = setTimeout(() => this.send(["tick"]), view.tick);
  }

  // Moving an element takes its focus away, and so does removing it.
  refocus(focused, group) {
    const home = group?.isConnected ? group : this.root;
    (focused.isConnected ? focused : firstControl(home))?.focus({ preventScroll: true });
  }

  named(name) {
    return [...this.root.querySelectorAll("[data-name]")].find((e) => e.dataset.name === name);
  }

  showState() {
    const { state } = this.channel;
    this.showSaving();
    if (state === "live") this.flush();
    else clearTimeout(this.impatience);
    this.content.disabled = state !== "live";
    this.root.classList.toggle("asleep", state !== "live");
    this.announce(state);
  }

  announce(state) {
    if (this.notice.textContent !== NOTICES[state]) this.notice.textContent = NOTICES[state];
  }

  listen() {
    const on = (type, handle) => this.root.addEventListener(type, handle);
    const hear = (source, type, handle) => source?.addEventListener(type, handle, { signal: this.closing.signal });
    hear(this.channel, "view", () => this.show());
    hear(this.channel, "state", () => this.showState());
    hear(this.host?.keeper, "change", () => this.showSaving());
    on("click", (event) => this.clicked(event));
    on("input", ({ target }) => this.typed(target));
    on("change", ({ target }) => target.dataset.change && this.send(JSON.parse(target.dataset.change)));
    on("keydown", (event) => this.pressed(event));
    on("focusin", ({ target }) => {
      if (target.type === "text") this.lastField = target;
      if (target.dataset.selects) target.select();
    });
    // Typing is never left waiting when the reader goes elsewhere.
    on("focusout", () => this.flush());
    hear(window, "beforeunload", () => this.flush());
    hear(document, "visibilitychange", () => this.flush()); // a phone gives no other warning
    on("pointerdown", ({ target }) => {
      target.dragged = target.type === "range";
    });
    on("pointerup", ({ target }) => {
      target.dragged = false;
    });
    this.listenForDrags(on);
    listenForStrokes(on, (...stroke) => this.stroked(...stroke));
    // Another tab or notebook may have added to the progress file while this was out of sight.
    this.refresh = () => this.inSight && this.channel.isAwake && this.root.querySelector("[data-refreshes]") && this.send(["refresh"]);
    this.observer = new IntersectionObserver((entries) => {
      this.inSight = entries.at(-1).isIntersecting;
      this.refresh();
    });
    this.observer.observe(this.root);
    hear(window, "focus", this.refresh);
    this.others = new BroadcastChannel("coursekit panels");
    hear(this.others, "message", () => setTimeout(this.refresh, 200)); // a site's store is a moment behind
  }

  listenForDrags(on) {
    let dragged;
    on("mousedown", (event) => event.target.closest("[data-drag]") && event.stopPropagation());
    on("dragstart", (event) => {
      dragged = event.target.dataset?.drag;
      event.dataTransfer.setData("text/plain", dragged ?? "");
    });
    on("dragover", (event) => dragged && event.target.closest("[data-drop]") && event.preventDefault());
    on("drop", (event) => {
      const action = event.target.closest("[data-drop]")?.dataset.drop;
      if (!action || !dragged) return;
      event.preventDefault();
      this.send([...JSON.parse(action), dragged]);
    });
    on("dragend", () => {
      dragged = undefined;
    });
  }

  // While Python is busy the squares gather, and then go in one message.
  stroked(action, squares, begins) {
    if (begins || !this.impatience) this.send([...action, squares, begins]);
    else this.queued = [...action, [...(this.queued?.at(-2) ?? []), ...squares], false];
  }

  clicked(event) {
    const data = event.target.closest("[data-click], [data-insert], [data-goto], [data-upload]")?.dataset;
    // After one click a tile has slid away, so the second of a double click would move another.
    const isRepeat = data?.once && event.detail > 1 && this.lastClickWasOnce;
    this.lastClickWasOnce = Boolean(data?.once);
    if (!data || isRepeat) return;
    if (data.insert) this.insert(data.insert, event.target);
    else if (data.goto) this.goTo(data.goto);
    else if (data.upload) this.upload(data);
    else this.send(JSON.parse(data.click));
  }

  upload({ upload, most }) {
    chooseFile(Number(most), (file) => this.send([...JSON.parse(upload), file]));
  }

  typed(target) {
    if (!target.dataset.input) return;
    const action = [...JSON.parse(target.dataset.input), target.value];
    // A dragged slider sends its latest place, not every place that it passes.
    if (target.type === "range" && this.impatience) this.queued = action;
    else if (target.dataset.batched) this.batch(action);
    else this.send(action);
  }

  batch(action) {
    this.batched = action;
    this.content.ariaBusy = "true";
    this.batcher ??= setTimeout(() => this.flush(), BATCH);
    this.showSaving();
  }

  pressed(event) {
    event.stopPropagation();
    const { key, target } = event;
    if (key === "s" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      this.flush();
      this.host?.save();
    }
    const ownKey = key === "Enter" ? "button, a, summary, textarea" : "input, select, textarea";
    if (target.matches(ownKey) || event.ctrlKey || event.metaKey || event.altKey) return;
    for (let holder = target; holder !== this.root; holder = holder.parentElement) {
      const keys = JSON.parse(holder.dataset.keys ?? "{}");
      const action = (event.shiftKey && keys[`Shift+${key}`]) || keys[key];
      if (action) {
        event.preventDefault();
        this.send(action);
        return;
      }
    }
  }

  insert(symbol, key) {
    const control = key.closest("[data-name]");
    const field = control.contains(this.lastField ?? null) ? this.lastField : control.querySelector("input");
    if (!field) return;
    // A bound's sign goes in front of its number, a range's dots behind it, and the rest stand alone.
    const number = field.value.replace(/^[≥≤?]/, "");
    field.value = { "≥": `≥${number}`, "≤": `≤${number}`, "..": `${number}..` }[symbol] ?? symbol;
    field.focus();
    this.typed(field);
  }

  goTo(question) {
    const notebook = this.root.closest(".jp-Notebook") ?? document;
    const all = [...notebook.querySelectorAll("[data-question]")];
    const target = all.find((element) => element.dataset.question === question);
    if (!target) this.host?.open(`#cell-id=question-${question}`); // it is not live yet
    target?.scrollIntoView({ block: "start" });
    firstControl(target)?.focus({ preventScroll: true });
  }

  close() {
    this.flush();
    if (this.batched) unsent.set(this.keyOf(this.batched), this.batched);
    clearTimeout(this.ticker);
    this.closing.abort();
    this.observer.disconnect();
    this.others.close();
    this.host?.keeper?.waiting.delete(this);
    this.root.remove();
  }
}

// Once now, and again when its pictures have loaded and given it its full height.
function reveal(element) {
  if (!element) return;
  const scroll = () => element.scrollIntoView({ block: "nearest" });
  const loading = [...element.querySelectorAll("img")].filter((image) => !image.complete);
  scroll();
  if (loading.length) Promise.allSettled(loading.map((image) => image.decode())).then(scroll);
}

// Scrolls its box, and never the page, just enough to keep the target away from that box's edges.
function follow(target) {
  const box = target.closest(".follow");
  const view = box.getBoundingClientRect();
  const { left, top } = target.getBoundingClientRect();
  const astray = (at, start, size) => Math.max(at - start - size * 0.8, 0) + Math.min(at - start - size * 0.2, 0);
  box.scrollBy(target.matches(".spot") ? astray(left, view.left, view.width) : 0, astray(top, view.top, view.height));
}

function firstControl(element) {
  return element?.querySelector("input, select, [tabindex='0'], button:not([tabindex='-1'])");
}
