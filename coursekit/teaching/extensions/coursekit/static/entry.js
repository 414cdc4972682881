// The JupyterLab extension that `coursekit lab` and the site load.
// It imports nothing, so it needs no build.

(() => {
  const USER_MOVES = ["wheel", "keydown", "pointerdown", "touchstart"];
  const SETTLING = 1000; // milliseconds for the last outputs to be drawn

  const topOf = (node) => node.getBoundingClientRect().top;
  const offsetIn = (notebook, cell) => topOf(cell.node) - topOf(notebook.outerNode);

  // The cell being read, which is the one a third of the way down the view; and where it begins.
  function placeIn(notebook) {
    const eyeLevel = notebook.outerNode.clientHeight / 3;
    const isReached = (cell) => cell.node.offsetParent && offsetIn(notebook, cell) <= eyeLevel;
    const anchor = notebook.widgets.findLast(isReached) ?? notebook.widgets[0];
    return { anchor, offset: offsetIn(notebook, anchor) };
  }

  // Run All jumps to the last cell, and each output changes height as it is replaced. This holds
  // the cell that was being read where it was, until the run is over or the reader moves.
  function keepPlace(notebook, { anchor, offset }, running) {
    const view = notebook.outerNode;
    notebook.activeCellIndex = notebook.widgets.indexOf(anchor);
    // The jump waits until the last cell is drawn, which may be after the run. A new one cancels it.
    notebook.scrollToItem(notebook.activeCellIndex, "auto").catch(() => {});

    const holding = new AbortController();
    const release = () => holding.abort();
    for (const type of USER_MOVES) {
      window.addEventListener(type, release, { capture: true, signal: holding.signal });
    }
    running.finally(() => setTimeout(release, SETTLING));
    const hold = () => {
      view.scrollTop += offsetIn(notebook, anchor) - offset;
    };
    const growth = new ResizeObserver(hold);
    growth.observe(notebook.viewportNode);
    view.addEventListener("scroll", hold, { signal: holding.signal });
    holding.signal.addEventListener("abort", () => growth.disconnect());
  }

  // `commandExecuted` comes too late to find the place: by then the outputs have been cleared.
  function keepPlaceOnRunAll(app) {
    const execute = app.commands.execute.bind(app.commands);
    app.commands.execute = (id, args) => {
      const panel = app.shell.currentWidget;
      const isOurs = id === "notebook:run-all-cells" && panel?.model?.getMetadata?.("coursekit");
      if (!isOurs) return execute(id, args);
      const place = placeIn(panel.content);
      const running = execute(id, args);
      keepPlace(panel.content, place, running);
      return running;
    };
  }

  // A collapsed cell only shows a question or a figure, so its code and number should not catch the eye.
  const QUIET = `
    .jp-CodeCell .jp-InputPlaceholder .jp-Placeholder-content { background: none; border-color: transparent; }
    .jp-CodeCell .jp-InputPlaceholder .jp-Placeholder-contentContainer { font-size: 11px; }
    .jp-CodeCell:has(.jp-InputPlaceholder) .jp-OutputPrompt { visibility: hidden; }`;

  const START_PAGE = "start.ipynb";
  const { coursekitSite } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const isList = (cell) => cell.id === "chapters";

  // The server brings the start page's list up to date as it is read, so fetch it again.
  async function listFromServer(app, panel) {
    const { content } = await app.serviceManager.contents.get(panel.context.path);
    return content.cells.find(isList)?.outputs;
  }

  // A site has no server, so it asks the kernel. That runs none of the notebook's code.
  async function listFromKernel(app, panel) {
    await panel.sessionContext.ready;
    const comm = panel.sessionContext.session?.kernel?.createComm("coursekit-start-page");
    if (!comm) return undefined;
    const reply = await new Promise((resolve) => {
      comm.onClose = resolve;
      comm.open({});
    });
    if (!reply.content.data?.today) return undefined;
    const today = JSON.parse(reply.content.data.today);
    const list = [{ output_type: "display_data", data: today.list, metadata: {} }];
    await offerNewEditions(app, panel, today, list);
    return list;
  }

  async function offerNewEditions(app, panel, today, list) {
    const chapters = today.new.filter((name) => name !== today.start);
    if (chapters.length) {
      const message = "There are new editions, and the start page leads to them. Your answers carry over, and your own copies stay.";
      app.commands.execute("apputils:notify", { message, type: "info", options: { autoClose: false } });
    }
    if (today.new.includes(today.start)) {
      await panel.context.save();
      const page = await app.commands.execute("docmanager:open", { path: today.start });
      await page.context.ready;
      showList(page, list); // its own leads to the old copies until its kernel has started
      panel.close();
    }
  }

  const listIn = (panel) => [...(panel?.model?.cells ?? [])].find(isList);

  // A cell that is running is about to show the list itself, and would then have two.
  function showList(panel, list) {
    const cell = panel.isDisposed ? undefined : listIn(panel);
    if (list?.length && cell?.executionState !== "running") cell?.outputs.fromJSON(list);
  }

  async function refreshChapters(app, panel) {
    await panel?.context?.ready;
    if (!listIn(panel)?.outputs) return;
    showList(panel, await (coursekitSite ? listFromKernel : listFromServer)(app, panel));
  }

  // The link leads to the start page, which is where new editions are fetched.
  async function enterSite(app) {
    const isNotebook = (widget) => widget.context?.path.endsWith(".ipynb");
    const isStartPage = (widget) => /^start(-new-\w+)?\.ipynb$/.test(widget.context?.path);
    const open = [...app.shell.widgets("main")];
    const options = { activate: !open.some(isNotebook) };
    const page =
      open.findLast(isStartPage) ??
      (await app.commands.execute("docmanager:open", { path: START_PAGE, options }));
    if (page !== app.shell.currentWidget) refreshChapters(app, page); // behind yesterday's chapter
    navigator.storage?.persist?.(); // or the browser may clear the work when its disk is full
  }

  const plugin = {
    id: "coursekit:calm",
    autoStart: true,
    activate(app) {
      document.head.appendChild(document.createElement("style")).textContent = QUIET;
      app.restored
        .then(() => coursekitSite && enterSite(app))
        .then(() => app.shell.activateById("table-of-contents"));
      app.shell.currentChanged.connect((_, { newValue }) => refreshChapters(app, newValue));
      keepPlaceOnRunAll(app);
    },
  };

  // What JupyterLab expects of a prebuilt extension's entry point.
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.coursekit = {
    init() {},
    get: async () => () => ({ __esModule: true, default: plugin }),
  };
})();
