import { Unreachable } from "./api.js";
import { $ } from "./dom.js";

/** Runs a request until it gets an answer, waiting for the player after each failure. */
export async function withRetry(request, signal) {
  for (;;) {
    try {
      const reply = await request();
      signal.throwIfAborted();
      return reply;
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof Unreachable)) throw error;
      await offerRetry(`${error.message} Nothing is lost.`, signal);
    }
  }
}

async function offerRetry(message, signal) {
  const focused = document.activeElement;
  $("outage").hidden = false;
  $("outage-text").textContent = message;
  $("retry").focus();
  await new Promise((resolve) => {
    $("retry").onclick = resolve;
    signal.addEventListener("abort", resolve, { once: true });
  });
  $("outage").hidden = true;
  signal.throwIfAborted();
  focused?.focus();
}
