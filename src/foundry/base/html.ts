// Converts between a document's HTML and plain text.

function parse(html: string, withSecrets: boolean): HTMLElement {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!withSecrets) for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body;
}

/** Each line becomes a paragraph. */
export function toHtml(text: string): string {
  return text && `<p>${foundry.utils.escapeHTML(text).replaceAll("\n", "</p><p>")}</p>`;
}

/** Secret sections are left out, since plain text cannot keep them secret. */
export function toText(html: string): string {
  const lines = html.replaceAll("\n", " ").replace(/(<\/(?:p|li|h\d|tr)>|<br ?\/?>) */g, "\n$1");
  return parse(lines, false).textContent.trim();
}

/** The HTML as a browser writes it, so that two spellings of one text compare equal. */
export function normalHtml(html: string, withSecrets: boolean): string {
  return parse(html, withSecrets).innerHTML;
}
