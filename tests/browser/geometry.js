// Lists what is wrong with the layout: text that is cut or overlaps, and controls that are covered.
() => {
  const SLACK = 1;
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = [];
  const isShown = (element) =>
    element.checkVisibility() &&
    ![...lineage(element)].some((each) => getComputedStyle(each).clipPath.startsWith("inset"));
  function* lineage(element) {
    for (let each = element; each && each !== document.body; each = each.parentElement) yield each;
  }
  const sticksOut = (inner, outer) =>
    inner.left < outer.left - SLACK || inner.right > outer.right + SLACK;

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  const sheet = root.querySelector(".sheet-box");
  if (sheet?.scrollWidth > sheet?.clientWidth + SLACK && !root.querySelector("#more-players")) {
    faults.push("the sheet hides players with no cue");
  }

  // Each line of text lies within all that holds it, up to a box that is meant to scroll.
  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || parent.closest("pre, svg, select, noscript") || !isShown(parent)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    if (
      /^\S+$/.test(data) &&
      data.length < 12 &&
      !data.includes("-") &&
      range.getClientRects().length > 1
    ) {
      faults.push(`"${data}" is broken`);
    }
    const layer = parent.closest("thead, tbody, tfoot, .story, .finish");
    const clamp = parent.closest(".name")?.getBoundingClientRect();
    const endsInDots = getComputedStyle(parent).textOverflow === "ellipsis";
    for (const box of (endsInDots ? parent : range).getClientRects()) {
      if (box.top + box.height / 2 > clamp?.bottom) continue; // A long name shows only three lines.
      lines.push({ data, box, layer, node: texts.currentNode });
      for (const holder of lineage(parent)) {
        if (holder === sheet) break;
        const isBox = getComputedStyle(holder).display !== "inline";
        if (isBox && sticksOut(box, holder.getBoundingClientRect()))
          faults.push(`"${data}" is cut`);
      }
    }
  }
  // Rows pass under a sticky head or foot by design, so lines are compared within their layer.
  lines.forEach((one, index) => {
    const isRival = ({ layer, node }) => layer === one.layer && node !== one.node;
    for (const other of lines.slice(0, index).filter(isRival)) {
      const wide =
        Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const tall =
        Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (wide > SLACK && tall > one.box.height / 3)
        faults.push(`"${one.data}" is on "${other.data}"`);
    }
  });

  for (const control of root.querySelectorAll("button, input, select, summary, a")) {
    if (!isShown(control)) continue;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const isReached = (share) =>
      control.contains(document.elementFromPoint(x + share * width, y + height / 2));
    if (![0.15, 0.5, 0.85].every(isReached))
      faults.push(`${control.outerHTML.slice(0, 90)} is covered`);
  }
  return [...new Set(faults)];
};
