// Makes a part of the page like a newer copy of it. What is the same stays, with its focus and its scroll.

/**
 * Children are matched by their order. One with `data-typed` is left as it is, for somebody may be typing.
 * @param {Element} shown
 * @param {Element} newer
 */
export function patch(shown, newer) {
  if (shown.hasAttribute("data-typed") || shown.isEqualNode(newer)) return;
  for (const { name } of [...shown.attributes]) if (!newer.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of newer.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  const [olds, news] = [[...shown.childNodes], [...newer.childNodes]];
  for (const [place, child] of news.entries()) {
    const old = olds[place];
    if (!old) shown.append(child);
    else if (!(old instanceof Element && child instanceof Element)) {
      if (!old.isEqualNode(child)) old.replaceWith(child);
    } else if (old.tagName === child.tagName && old.id === child.id) patch(old, child);
    else old.replaceWith(child);
  }
  for (const old of olds.slice(news.length)) old.remove();
}
