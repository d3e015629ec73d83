// The words that are split over two lines, or cut short, although a line of the screen could hold them.
() => {
  const found = new Set();
  const range = document.createRange();
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const parent = text.parentElement;
    if (!parent.checkVisibility() || parent.closest(".visually-hidden, svg, code, pre, textarea, select")) continue;
    const clips = getComputedStyle(parent).overflowX === "hidden" && parent.scrollWidth > parent.clientWidth + 1;
    for (const word of text.data.matchAll(/[\p{L}\d]+(?:[.,]\d+\p{L}?)*%?/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const pieces = [...range.getClientRects()].filter((piece) => piece.width);
      const isSplit = pieces.some((piece) => piece.top > pieces[0].top + 2);
      const width = pieces.reduce((sum, piece) => sum + piece.width, 0);
      if (clips || (isSplit && width < innerWidth * 0.8)) found.add(`${word[0]} in ${parent.closest("[class]").className} ${parent.localName}`);
    }
  }
  return [...found];
}
