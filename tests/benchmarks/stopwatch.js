/**
 * Runs in the page, before its own scripts. `stopwatch.read()` gives the time from the user's last key or click (or,
 * without one, from the navigation) until the engine has answered everything and the page has stopped changing.
 */
export function installStopwatch() {
  const quietMs = 150;
  const unanswered = new Set();
  const marks = { start: 0, active: 0, laidOut: 0, painted: 0 };

  function inNextTask(action) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = action;
    port2.postMessage(null);
  }

  let isLayoutDue = false;
  function layOut() {
    if (!isLayoutDue) return;
    isLayoutDue = false;
    document.body?.getBoundingClientRect();
    marks.laidOut = performance.now();
  }

  function noteActivity() {
    marks.active = performance.now();
    // Elements render in microtasks, so by the next task or frame all of them have.
    if (!isLayoutDue) inNextTask(layOut);
    isLayoutDue = true;
  }

  // Only a change asks for a frame, since a frame between two answers would itself delay the page.
  let isPaintDue = false;
  function noteChange() {
    noteActivity();
    if (isPaintDue) return;
    isPaintDue = true;
    requestAnimationFrame(() => {
      isPaintDue = false;
      layOut();
      inNextTask(() => Object.assign(marks, { painted: performance.now() }));
    });
  }

  const { postMessage } = Worker.prototype;
  const onAnswer = ({ data }) => unanswered.delete(data.id) && noteActivity();
  Worker.prototype.postMessage = function (request, ...rest) {
    // Nothing on the page waits for a replaced run to be freed.
    if (request.path?.[0] !== "dispose") unanswered.add(request.id);
    this.addEventListener("message", onAnswer);
    postMessage.call(this, request, ...rest);
  };

  // A widget renews its "Open in playground" link later on purpose.
  const changes = new MutationObserver((all) => all.some((one) => one.attributeName !== "href") && noteChange());
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    // The editor's marks change along with the panels, but it colours newly visible lines when the page is idle.
    if (this.localName !== "lens-editor")
      changes.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    return root;
  };

  const restart = (start = performance.now()) => Object.assign(marks, { start, active: start });
  for (const type of ["keydown", "pointerup"]) addEventListener(type, (event) => restart(event.timeStamp), true);

  window.stopwatch = {
    restart,
    async read() {
      do await new Promise((resolve) => setTimeout(resolve, quietMs));
      while (unanswered.size > 0 || performance.now() - marks.active < quietMs);
      const { start, laidOut, painted } = marks;
      if (laidOut < start) throw new Error("The page did not respond");
      return { laidOut: laidOut - start, painted: Math.max(laidOut, painted) - start };
    },
  };
}
