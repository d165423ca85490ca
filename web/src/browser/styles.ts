/** Adds a style sheet to the page, and waits until it applies. */
export async function addStyles(url: URL): Promise<void> {
  const link = document.createElement("link");
  await new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(link, { rel: "stylesheet", href: url.href, onload, onerror }),
    );
  });
  // Chromium reports a success even when the host sends a page in its place.
  if (!link.sheet?.cssRules.length) throw new Error(`${url} has no styles`);
}
