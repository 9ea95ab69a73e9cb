// Swagger UI on this server's contract, with examples that work on this server.

import { call } from "./api.js";

const server = new URL(".", document.baseURI).href.replace(/\/$/, "");

const dark = matchMedia("(prefers-color-scheme: dark)");
dark.onchange = () => document.documentElement.classList.toggle("dark-mode", dark.matches);
dark.onchange();

/** The contract's states are signed with the public key, which a server with keys refuses. */
async function withLiveStates(contract) {
  let text = JSON.stringify(contract).replaceAll("localhost:8000", server);
  for (const { state, game, actions } of contract["x-example-states"]) {
    const start = await call("games", game).catch((error) => {
      // A server with no key starts no game for this machine, but takes the contract's states.
      if (error.problem?.code !== "no_signing_key") throw error;
    });
    if (!start) break;
    const live = await call("games/replay", { state: start.state, actions });
    text = text.replaceAll(state, live.state);
  }
  return JSON.parse(text);
}

const domNode = document.getElementById("docs");
try {
  if (!window.SwaggerUIBundle) throw new Error("Part of the page did not load.");
  const spec = await withLiveStates(await call("openapi.json"));
  spec.servers = [{ url: server }];
  SwaggerUIBundle({
    spec,
    domNode,
    deepLinking: true,
    validatorUrl: null,
    defaultModelsExpandDepth: 0,
  });
} catch (error) {
  domNode.textContent = `${error.message} Reload to try again.`;
}
