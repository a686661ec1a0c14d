export interface Inspection {
  /** Each starts with its kind: cut, squeezed, overlap, sideways, off screen or small. */
  faults: string[];
  /** Where each key, and the board, is on the page: left, top, width and height. */
  keys: Record<string, number[]>;
}

/** Looks for what is wrong with the layout. It runs in the page, and so can use nothing from outside itself. */
export function inspect(keySelector: string): Inspection {
  const SMALLEST_CONTROL = 24;
  const SLACK = 1;
  const CONTROLS = "button, a[href], input, select, textarea, summary, label.button, label.check, .board-frame";
  /** Lists and dialogs may be longer than their box, and scroll. Nothing else may. */
  const SCROLLERS = ".dialog-body, .step-list ul";
  /** Drawings, and words that give way to their icon. */
  const NOT_PROSE = "svg, .board, .zoomed, option, textarea, .brand, .entry-pad > button";
  /** These are meant to lie over other things. */
  const LAYERS = ".notices, .update, .unsaved, .dialog-foot, .cover, .over-page > .waiting, .corners button";

  type Box = Record<"left" | "top" | "right" | "bottom", number>;
  interface Thing {
    name: string;
    element: Element;
    box: Box;
  }

  const faults = new Set<string>();
  const root = document.documentElement;
  const top = document.querySelector(".splash:not([hidden])") ?? [...document.querySelectorAll(":modal")].pop();
  const scope = top ?? document.body;
  const quote = (text: string | null): string => `"${(text ?? "").trim().replace(/\s+/g, " ").slice(0, 40)}"`;
  const ancestry = (element: Element | null): Element[] =>
    element && scope.contains(element) ? [element, ...ancestry(element.parentElement)] : [];
  const isShown = (element: Element): boolean =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    ancestry(element).every((outer) => getComputedStyle(outer).clipPath === "none");
  const spillsAcross = (box: Box, edge: Box): boolean => box.left < edge.left - SLACK || box.right > edge.right + SLACK;
  const spillsDown = (box: Box, edge: Box): boolean => box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;
  const common = (a: Box, b: Box): Box => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isEmpty = (box: Box): boolean => box.right - box.left <= 2 * SLACK || box.bottom - box.top <= 2 * SLACK;
  // Play, and whatever lies over a page, cannot be scrolled to.
  const isPinned = (element: Element): boolean => Boolean(top ?? element.closest(".play, .notices, .update"));

  /** The part of a box that can be seen now, and whether scrolling would fail to show the rest. */
  function clip(box: Box, from: Element | null): { seen: Box; isLost: boolean } {
    let [seen, isLost, scrolls] = [box, false, false];
    for (const outer of ancestry(from).filter((outer) => getComputedStyle(outer).overflow !== "visible")) {
      const edge = outer.getBoundingClientRect();
      scrolls ||= outer.matches(SCROLLERS);
      isLost ||= spillsAcross(box, edge) || (!scrolls && spillsDown(box, edge));
      seen = common(seen, edge);
    }
    const screen = { left: 0, top: 0, right: root.clientWidth, bottom: root.clientHeight };
    isLost ||= spillsAcross(box, screen) || (!scrolls && isPinned(from ?? scope) && spillsDown(box, screen));
    return { seen, isLost };
  }

  function linesOfText(): Thing[] {
    const [nodes, range, lines] = [document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), new Range(), [] as Thing[]];
    while (nodes.nextNode()) {
      const [element, text] = [nodes.currentNode.parentElement, nodes.currentNode.textContent?.trim()];
      if (!element || !text || element.closest(NOT_PROSE) || !isShown(element)) continue;
      range.selectNode(nodes.currentNode);
      const [name, rects] = [quote(text), [...range.getClientRects()].filter((rect) => rect.width > 0)];
      const words = text.split(" ").length;
      if (words >= 4 && new Set(rects.map((rect) => Math.round(rect.top))).size > 0.75 * words)
        faults.add(`squeezed: ${name} is one word wide`);
      for (const { left, top, right, bottom, height } of rects) {
        // A line's box is higher than its letters.
        const box = { left, top: top + height / 5, right, bottom: bottom - height / 5 };
        const { seen, isLost } = clip(box, element);
        const holder = element.closest("button, .button, .tile, td, th, .panel")?.getBoundingClientRect();
        if (isLost || (holder && (spillsAcross(box, holder) || spillsDown(seen, holder)))) faults.add(`cut: ${name}`);
        lines.push({ name, element, box: seen });
      }
    }
    return lines;
  }

  function controls(): Thing[] {
    // A checkbox or a file's field is pressed by its label.
    const all = [...scope.querySelectorAll(CONTROLS)].filter((element) => !element.matches("label input"));
    return all.filter(isShown).flatMap((element) => {
      const name = element.matches(".board-frame") ? "the board" : quote(element.ariaLabel ?? element.textContent);
      const box = element.getBoundingClientRect();
      const { seen, isLost } = clip(box, element.parentElement);
      if (isLost) faults.add(`off screen: ${name}`);
      // A link within a sentence is as high as its line, and may wrap around other words.
      const beside = [...(element.parentElement?.childNodes ?? [])].filter((node) => node instanceof Text);
      if (element.matches("a") && beside.some((node) => node.data.trim())) return [];
      // A large grid's cells are full size only with Zoom.
      const cell = element.matches(".large:not(.zoomed)") ? null : element.querySelector("[role=gridcell]");
      const { width, height } = (cell ?? element).getBoundingClientRect();
      if (Math.min(width, height) < SMALLEST_CONTROL - 0.5) faults.add(`small: ${name}`);
      return [{ name, element, box: seen }];
    });
  }

  function findOverlaps(things: Thing[]): void {
    for (const [place, a] of things.entries()) {
      for (const b of things.slice(place + 1)) {
        if (isEmpty(common(a.box, b.box)) || a.element.closest(LAYERS) !== b.element.closest(LAYERS)) continue;
        const holds = (outer: Thing, inner: Thing): boolean =>
          outer.element.matches(CONTROLS) && outer.element.contains(inner.element);
        if (!holds(a, b) && !holds(b, a)) faults.add(`overlap: ${a.name} and ${b.name}`);
      }
    }
  }

  findOverlaps([...linesOfText(), ...controls()]);
  for (const scroller of [top ?? root, ...scope.querySelectorAll(SCROLLERS)]) {
    if (scroller.scrollWidth > scroller.clientWidth)
      faults.add(`sideways: ${scroller.className || "the page"} scrolls`);
  }
  const keys = [...scope.querySelectorAll(keySelector)].filter(isShown).map((key) => {
    const { x, y, width, height } = key.getBoundingClientRect();
    const name = key.matches(".board-frame, .board") ? "the board" : quote((key.querySelector("b") ?? key).textContent);
    return [name, [x + scrollX, y + scrollY, width, height]];
  });
  return { faults: [...faults], keys: Object.fromEntries(keys) };
}
