// Calls to the service. URLs are relative, so the page works under any path prefix.

const TIMEOUT_MS = 10_000;

/** The service said no. Sending the same request again would not help. */
export class Refused extends Error {}

/** No real answer came. The service is stateless, so the same request can be sent again. */
export class Unreachable extends Error {}

/** Resolves to the reply. `onExchange` is shown the request and the reply, refusals too. */
export async function call(path, body, onExchange = () => {}) {
  const url = new URL(path, document.baseURI);
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  let response, reply;
  try {
    response = await fetch(url, { ...post, signal: AbortSignal.timeout(TIMEOUT_MS) });
    reply = await response.json();
  } catch {
    throw new Unreachable("The service could not be reached.");
  }
  onExchange({ url, body, status: response.status, reply });
  if (response.ok) return reply;
  const passing = response.status >= 500 || [408, 429].includes(response.status);
  throw new (passing ? Unreachable : Refused)(reply.detail);
}
