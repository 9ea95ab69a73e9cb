// The last request, as curl, and its reply.

import { $ } from "./dom.js";

/** Nothing is special to a POSIX shell inside single quotes, but the quote itself. */
const quoted = (text) => `'${text.replaceAll("'", `'\\''`)}'`;

/** Indented, but with each list of numbers on one line. Strings hold no raw line breaks. */
const pretty = (value) =>
  JSON.stringify(value, null, 2).replace(/\[\n[\d\s,-]+\]/g, (list) =>
    JSON.stringify(JSON.parse(list)),
  );

export function showExchange({ url, body, status, reply }) {
  $("request").textContent = [
    `curl ${quoted(url.href)}`,
    "-H 'Content-Type: application/json'",
    `-d ${quoted(JSON.stringify(body))}`,
  ].join(" \\\n  ");
  const { state, ...rest } = reply;
  // The state is long and opaque, so it goes last.
  $("reply").textContent = pretty({ ...rest, state });
  $("reply-status").textContent = status;
  $("copied").textContent = "";
}

export function wireInspector() {
  $("copy").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText($("request").textContent);
      $("copied").textContent = "Copied.";
    } catch {
      // Browsers withhold the clipboard from pages on plain HTTP.
      getSelection().selectAllChildren($("request"));
      $("copied").textContent = "Selected: copy it from there.";
    }
  });
}
