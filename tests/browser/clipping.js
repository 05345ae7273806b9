// Finds text that a reader would miss: cut off, off the screen, out of its button, or under other
// text. What can be scrolled to is not missed.
(() => {
  const SLACK_PX = 2;
  /** A log lets its oldest lines slide out of sight, and all of them are in the history. */
  const UNREAD = ".unseen, [inert], .log, svg, select, textarea, noscript";
  const FRAMES = "button, .button, .parchment, .piece, .claim, .ribbon";
  /** Things that lie over the page on purpose. Text is compared only with its own layer's. */
  const LAYERS = ".sheet, .role, .nudge, .toast, .x-outcome, .line-status, .mark, .news, .coin";
  /** A longer word may have to be broken, and a name may be. */
  const ORDINARY_WORD = /(?<!\p{L})\p{L}{2,10}(?!\p{L})/gu;

  const nameOf = (element) =>
    [element.parentElement, element].map((each) => `${each.localName}${[...each.classList].map((name) => `.${name}`).join("")}`).join(" > ");

  function* lineage(element) {
    for (let each = element; each && each !== document.body; each = each.parentElement) {
      const style = getComputedStyle(each);
      yield [each, style];
      if (style.position === "fixed") return;
    }
  }

  const isShown = (element) =>
    !element.closest(UNREAD) &&
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    [...lineage(element)].every(([, style]) => style.clipPath !== "inset(50%)");

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  /** A line's box is much taller than its letters. */
  function inkOf({ left, right, top, bottom }, size) {
    const middle = (top + bottom) / 2;
    return { left, right, top: middle - 0.3 * size, bottom: middle + 0.3 * size };
  }

  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = (box) => box.right - box.left > SLACK_PX && box.bottom - box.top > SLACK_PX;
  const leavesSideways = (box, frame) => box.left < frame.left - SLACK_PX || box.right > frame.right + SLACK_PX;
  const leavesUpOrDown = (box, frame) => box.top < frame.top - SLACK_PX || box.bottom > frame.bottom + SLACK_PX;

  /** One line of text: the part of it that is in sight, and what is wrong with it, if anything. */
  function follow(ink, element, width) {
    let [seen, scrolls, fault] = [ink, false, ""];
    if (leavesSideways(ink, { left: 0, right: width })) fault = "is off the screen";
    for (const [box, { overflowX, overflowY }] of lineage(element)) {
      const frame = box.getBoundingClientRect();
      if (overflowX !== "visible") {
        scrolls ||= overflowY === "auto" && ink.top > frame.top - box.scrollTop - SLACK_PX;
        if (leavesSideways(ink, frame) || (!scrolls && leavesUpOrDown(ink, frame))) fault ||= "is cut off";
        seen = shared(seen, frame);
      }
      const framed = box.matches(FRAMES) && !scrolls && !element.closest(".mark, .news, .coin, .ribbon, .claim, .deck-ribbon");
      if (framed && (leavesSideways(ink, frame) || leavesUpOrDown(ink, frame))) fault ||= "leaves its frame";
    }
    return { seen, fault };
  }

  function linesOnPage(width) {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const lines = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      if (!node.data.trim() || !isShown(element)) continue;
      const size = parseFloat(getComputedStyle(element).fontSize);
      const layer = element.closest(LAYERS);
      for (const rect of rectsOf(node)) lines.push({ node, element, layer, ...follow(inkOf(rect, size), element, width) });
    }
    return lines;
  }

  const describe = ({ node, element }) => `“${node.data.trim().slice(0, 24)}” (${nameOf(element)})`;

  /** @param {number} width A phone's `innerWidth` grows with a page that is too wide. */
  window.findClippedText = (width) => {
    const lines = linesOnPage(width);
    const faults = lines.filter(({ fault }) => fault).map((line) => `${describe(line)} ${line.fault}`);
    const inSight = lines.filter(({ seen, element }) => hasArea(seen) && !element.closest(".x-card"));
    // The X-card stays in its corner, so a page that has been scrolled may pass under it.
    const corner = !scrollY && document.querySelector(".x-card")?.getBoundingClientRect();
    for (const line of inSight) {
      if (corner && hasArea(shared(line.seen, corner))) faults.push(`${describe(line)} is under the X-card`);
    }
    for (const [index, one] of inSight.entries()) {
      const other = inSight.slice(index + 1).find((each) => each.node !== one.node && each.layer === one.layer && hasArea(shared(one.seen, each.seen)));
      if (other) faults.push(`${describe(one)} overlaps ${describe(other)}`);
    }
    for (const line of new Map(lines.map((each) => [each.node, each])).values()) {
      if (line.element.closest("bdi:not(.player-detail), .address, .about blockquote")) continue;
      const broken = [...line.node.data.matchAll(ORDINARY_WORD)].find(({ 0: word, index }) => rectsOf(line.node, index, index + word.length).length > 1);
      if (broken) faults.push(`${describe(line)} breaks the word “${broken[0]}”`);
    }
    if (document.documentElement.scrollWidth > width) faults.push("The page scrolls sideways.");
    return [...new Set(faults)];
  };

  /** Each line that is wholly in sight and is not dimmed on purpose, to measure its contrast. */
  window.colouredText = (width) =>
    linesOnPage(width)
      .filter(({ seen, element }) => hasArea(seen) && !element.closest(":disabled, [aria-disabled=true]"))
      .filter(({ seen, element }) => {
        // A held identity covers the page, but lets a pointer through.
        if (document.querySelector(".role")) return element.closest(".role");
        const top = document.elementFromPoint((seen.left + seen.right) / 2, (seen.top + seen.bottom) / 2);
        const fading = element.closest("[data-more]")?.getBoundingClientRect().bottom - seen.bottom < 60;
        return top && !fading && (element.contains(top) || top.contains(element));
      })
      .map((line) => ({ text: describe(line), box: line.seen, colour: getComputedStyle(line.element).color }));
})();
