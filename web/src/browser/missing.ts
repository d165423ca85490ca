/** Some hosts answer a request for a missing file with their index page, and call it a success. */
export function isPage(response: Response): boolean {
  return response.ok && /^text\/html\b/i.test(response.headers.get("Content-Type") ?? "");
}
