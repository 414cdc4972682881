// A code cell: its outputs, and running it.

import { make, notify, page } from "./page.js";
import { BookPanel, tellPanel } from "./panels.js";
import { python, Stopped } from "./python.js";

export class Cell {
  // While `isAsleep`, it shows panels of the course's that Python has yet to make.
  constructor(element) {
    this.element = element;
    this.id = element.id;
    this.outputs = element.querySelector(".outputs");
    const shown = [...this.outputs.querySelectorAll(".output:has(> .ck)")];
    this.panels = shown.map((output, place) => new BookPanel(this, output, `${page.notebook} ${this.id} ${place}`));
    this.isShipped = this.isAsleep = shown.length > 0;
    python.addEventListener("stopped", () => {
      for (const panel of this.panels) panel.sleep();
      this.isAsleep = this.isShipped;
    });
  }

  // In pixels, from what is in view.
  get distance() {
    const { top, bottom } = this.element.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  // For a task to call.
  async wake() {
    if (!this.isAsleep || this.hasFailed) return;
    const waiting = [...this.panels];
    let lastHtml = "";
    const hear = (news) => {
      lastHtml = news.html ?? lastHtml;
      if (news.panel && !tellPanel(news)) waiting.shift()?.attach(news);
    };
    this.hasFailed = true; // so that one that is stopped, or crashes Python, is not begun again unasked
    const retry = () => {
      notify("waking");
      this.hasFailed = false;
      python.add(() => this.wake());
    };
    try {
      if (!(await python.ask({ task: "wake", arguments: [this.id] }, hear)).result) throw new Error(make("div", { innerHTML: lastHtml }).textContent);
    } catch (error) {
      failed.add(retry);
      notify("waking", `Part of this page could not start. ${error.message}`, { "Try again": retryAll });
      if (error instanceof Stopped) throw error;
      return;
    }
    this.isAsleep = this.hasFailed = false;
    for (const panel of this.panels) for (const _ of panel.unsent) python.add(() => panel.deliver());
  }

  clear() {
    for (const panel of this.panels) panel.close();
    this.panels = [];
    this.isShipped = this.isAsleep = false;
    this.outputs.replaceChildren();
  }

  // For a task to call. The old outputs stay until there is something to show in their place.
  async run(source, above) {
    let isCleared = false;
    const output = () => {
      if (!isCleared) this.clear();
      isCleared = true;
      return this.outputs.appendChild(make("div", { className: "output" }));
    };
    const progress = make("pre", { className: "progress" });
    const hear = (news) => {
      if ("progress" in news) {
        progress.textContent = news.progress;
        if (news.progress) this.outputs.before(progress);
        else progress.remove();
      } else if (news.html) {
        output().innerHTML = news.html;
      } else if (news.printed) {
        const last = isCleared && this.outputs.lastChild.querySelector(":scope > .printed");
        (last || output().appendChild(make("pre", { className: "text printed" }))).append(news.printed);
      } else if (!tellPanel(news)) {
        const panel = new BookPanel(this, output());
        this.panels.push(panel);
        panel.attach(news);
      }
    };
    try {
      await python.ask({ task: "run", arguments: [this.id, source, above] }, hear);
    } finally {
      progress.remove();
      if (!isCleared) this.clear();
    }
  }
}

const failed = new Set();
function retryAll() {
  for (const retry of failed) retry();
  failed.clear();
}
