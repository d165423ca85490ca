/** Adds a style sheet to the page, and waits until it applies. */
export function addStyles(url: URL): Promise<unknown> {
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: url.href, onload, onerror };
    document.head.append(Object.assign(document.createElement("link"), link));
  });
}
