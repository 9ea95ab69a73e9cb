// Calls to the service. URLs are relative, so the page works under any path prefix.

import { plainWords } from "./text.js";

const TIMEOUT_MS = 10_000;
// With a language, these say in a player's words why they refuse.
const MOVES = /^(score|games\/(advance|replay)|rooms\/.+)$/;
const CANNOT_OPEN = {
  invalid_state:
    "This game is signed with a key that this service does not have. It is kept, and plays on once the service has that key.",
  unsupported_version:
    "This game is from a later release. It is kept, and plays on once the service is upgraded.",
};

/** The service said no, with a problem. Sending the same request again would not help. */
export class Refused extends Error {
  constructor(problem) {
    const { code, words, errors, detail } = problem;
    super(CANNOT_OPEN[code] ?? words?.summary ?? plainWords(errors?.[0].detail ?? detail));
    this.problem = problem;
    this.cannotOpen = problem.code in CANNOT_OPEN;
  }
}

/** No real answer came. The service is stateless, so the same request can be sent again. */
export class Unreachable extends Error {}

/**
 * The offline build puts its own `fetch` and words here. The event `answered` says that a move has
 * gone through, so that whatever failed before is worth asking again.
 */
export const service = Object.assign(new EventTarget(), {
  fetch: (url, options) => fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options }),
  waiting: "Waiting for the service.",
  failed: (_error) => "The service could not be reached.",
  answeredBadly: (status) => `The service did not answer properly (status ${status}).`,
});

export const urlOf = (path) => new URL(path, document.baseURI).href;

/** Resolves to the reply. `onExchange` is shown the request and the reply, refusals too. */
export async function call(path, body, onExchange = () => {}, { signal } = {}) {
  if (body && MOVES.test(path)) body = { ...body, language: "en" };
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await service
    .fetch(urlOf(path), signal ? { ...post, signal } : post)
    .catch((error) => {
      throw new Unreachable(service.failed(error));
    });
  const { ok, status } = response;
  const reply = await response.json().catch(() => null);
  if (reply) onExchange({ path, body, status, reply });
  if (ok && reply) return reply;
  // Anything but the service's own problem is a proxy's doing, and may pass.
  const isProblem = typeof reply?.code === "string" && typeof reply.detail === "string";
  if (isProblem && status < 500 && ![408, 429].includes(status)) throw new Refused(reply);
  throw new Unreachable(service.answeredBadly(status));
}
