// Keeps one of our notebooks and its file the same: it saves soon after each change, and first takes
// in whatever another tab has saved. Outputs that nobody asked for are not a change.

import { course, pause } from "./jupyter.js";
import { Lineage } from "./lineage.js";
import { contentOf, contentsIn, mergeInto, putBack, separateTwins, storedContent } from "./merging.js";

const AFTER_TYPING = 600; // milliseconds, as are these
const AFTER_FAILING = 3000;
const LONGEST_SAVE = 10_000;

// It fires "change" when `isOnDisk` may have changed, and "edition" when it has loaded a new one.
export class Keeper extends EventTarget {
  waiting = new Set(); // the panels that have sent Python something, and had no reply
  hasFailed = false;
  touches = 0;
  touchesSaved = 0; // counted only once the save is over, so that closing waits for it
  unfinished = 0; // saves; the student's may overlap ours
  #last = Promise.resolve();

  constructor(app, context) {
    super();
    this.context = context;
    this.model = context.model;
    this.contents = app.serviceManager.contents;
    this.disk = contentsIn(this.model);
    this.lineage = new Lineage(this.model);
    this.modified = context.contentsModel.last_modified;
    // We merge, so Jupyter need not ask which version to throw away.
    if (course) context.lastModifiedCheckMargin = Number.POSITIVE_INFINITY;

    const tabs = new BroadcastChannel("coursekit notebooks");
    const sync = () => this.sync();
    tabs.onmessage = ({ data }) => data === context.path && sync();
    window.addEventListener("focus", sync);
    window.addEventListener("blur", sync);
    this.model.contentChanged.connect(() => this.noticeSoon());
    this.model.stateChanged.connect(() => this.noticeSoon());
    this.model.cells.changed.connect(() => this.isMerging || this.touch());
    context.saveState.connect((_, state) => {
      this.unfinished = Math.max(0, this.unfinished + (state === "started" ? 1 : -1));
      if (state === "started") {
        this.saveBegan = Date.now();
        this.written = contentsIn(this.model);
        this.lineage.beforeSave();
      } else if (state === "completed") {
        this.modified = undefined; // so that it is read back
        tabs.postMessage(context.path);
        sync();
      }
    });
    context.disposed.connect(() => {
      tabs.close();
      window.removeEventListener("focus", sync);
      window.removeEventListener("blur", sync);
    });
  }

  isOnDisk(cell) {
    return this.disk.get(cell.id) === contentOf(cell);
  }

  get isChanged() {
    const isTouched = this.touches > this.touchesSaved;
    return !this.context.isDisposed && (isTouched || [...this.model.cells].some((cell) => !this.isOnDisk(cell)));
  }

  get isSettled() {
    return !this.isChanged && !this.waiting.size;
  }

  async settled() {
    while (!this.isSettled) {
      if (this.isChanged && !this.hasFailed) await this.sync();
      await pause(50);
    }
  }

  // For a change that the cells' text does not show: their order, or an output that was asked for.
  touch() {
    this.touches += 1;
    this.noticeSoon();
  }

  noticeSoon() {
    this.noticing ??= setTimeout(() => {
      this.noticing = undefined;
      if (!this.context.isDisposed) this.notice();
    });
  }

  notice() {
    separateTwins(this.model);
    this.model.dirty = Boolean(this.isChanged);
    clearTimeout(this.timer);
    if (this.isChanged) this.timer = setTimeout(() => this.sync(), this.hasFailed ? AFTER_FAILING : AFTER_TYPING);
    this.dispatchEvent(new Event("change"));
  }

  // `change` alters the file by other means, while no tab is saving it.
  sync(change) {
    const step = async () => {
      if (this.context.isDisposed) return;
      try {
        await this.pull();
        if (this.isChanged) await this.push();
        if (change) await change().then(() => this.pull());
        this.hasFailed = false;
      } catch {
        this.hasFailed = true;
      }
      this.noticeSoon();
    };
    // A page that is not served securely has no locks.
    const locked = () => navigator.locks?.request(`coursekit ${this.context.path}`, step) ?? step();
    this.#last = this.#last.then(locked);
    return this.#last;
  }

  async push() {
    const { touches } = this;
    await this.context.save();
    this.touchesSaved = touches;
    await this.pull();
  }

  async pull() {
    const file = await this.changedFile();
    if (!file) return;
    const { content } = file;
    const base = this.lineage.baseOf(content) ?? this.disk;
    this.isMerging = true;
    try {
      if (content.metadata.coursekit?.edition !== this.model.getMetadata("coursekit")?.edition) {
        this.loadNewEdition(content);
      } else if (content.cells.every((cell) => cell.id)) {
        mergeInto(this.model, content.cells, base);
        this.disk = new Map(content.cells.map((cell) => [cell.id, storedContent(cell)]));
        this.lineage.afterMerge(content, this.disk);
      } else {
        this.disk = this.written ?? this.disk; // an older format of notebook, whose cells cannot be matched
      }
    } finally {
      this.isMerging = false;
    }
    this.modified = file.last_modified;
  }

  // The file, unless it is as we last read it, or gone.
  async changedFile() {
    // A server may take a half-written file for a damaged one. A cancelled save never says that it is over.
    while (this.unfinished && Date.now() - this.saveBegan < LONGEST_SAVE) await pause(50);
    this.unfinished = 0;
    const { path } = this.context;
    try {
      if ((await this.contents.get(path, { content: false })).last_modified === this.modified) return;
    } catch (error) {
      if (error.response?.status === 404 || course?.isSite) return;
      throw error;
    }
    return this.contents.get(path, { content: true, type: "notebook", format: "json" });
  }

  loadNewEdition(content) {
    const carried = new Set(content.cells.map(storedContent));
    const isUnsaved = (cell) => this.disk.get(cell.id) !== storedContent(cell) && !carried.has(storedContent(cell));
    const unsaved = this.model.toJSON().cells.filter(isUnsaved);
    this.model.fromJSON(content);
    this.disk = contentsIn(this.model);
    this.lineage = new Lineage(this.model);
    putBack(this.model, unsaved);
    this.dispatchEvent(new Event("edition"));
  }
}
