// @ts-check
// Starts the playground on farkle.js, in place of a service. Only the offline build uses this.

/** @import { Progress } from "../../offline/static/python.js" */

import { service, urlOf } from "./api.js";

const NO_NETWORK = "The game could not be downloaded, as there is no network.";

const note = /** @type {HTMLElement} */ (document.getElementById("loading"));
/** @type {ServiceWorkerContainer | undefined} */
const workers = navigator.serviceWorker;
// The browser itself looks for a new build whenever a page that it keeps is opened.
let isKept = Boolean(workers?.controller);
const status = document.body.appendChild(document.createElement("aside"));
status.id = "offline";
status.setAttribute("role", "status");
// Each has its own line, so that a download cannot wipe out the news of a new version.
const download = status.appendChild(document.createElement("p"));
const news = status.appendChild(document.createElement("p"));

/**
 * @param {Element} place
 * @param {string} text
 * @param {Node[]} more
 */
const say = (place, text, ...more) => place.replaceChildren(...(text ? [text, ...more] : []));

/**
 * @param {string} textContent
 * @param {() => void} onclick
 */
const button = (textContent, onclick) =>
  Object.assign(document.createElement("button"), { textContent, onclick });

/** @param {Progress} progress */
function show({ part, loaded, total }) {
  const bar = Object.assign(document.createElement("progress"), { max: total, value: loaded });
  bar.ariaLabel = "Download";
  const share = `${Math.floor((100 * loaded) / total)}%`;
  if (part === "game")
    say(note.children[0], loaded < total ? `Loading the game: ${share}` : "Starting…", bar);
  else if (loaded < total) say(download, `Loading the hints: ${share}`, bar);
  else say(download, "");
}

/** @type {typeof fetch | undefined} */
let answer;

async function start() {
  try {
    answer ??= (await import(urlOf("farkle.js"))).offlineFetch({ onProgress: show });
    await answer?.("rules"); // Any call starts Python.
  } catch (error) {
    return explain(/** @type {Error} */ (error));
  }
  Object.assign(service, {
    fetch: fetchOffline,
    waiting: "Still working it out.",
    failed: (/** @type {Error} */ error) => error.message,
    answeredBadly: () => "Something went wrong in this page.",
  });
  say(note.children[0], "Starting…");
  await import("./start.js");
  keep();
}

/**
 * The fault may be the host's, who needs to know which file it is.
 * @param {Error} error
 */
function explain({ message }) {
  const cause = Object.assign(document.createElement("small"), { textContent: message });
  const again = button("Try again", () => {
    Object.assign(note, { tabIndex: -1 }).focus(); // The button is about to go.
    if (answer) start();
    else location.reload();
  });
  const text = navigator.onLine ? "The game could not start." : NO_NETWORK;
  say(note.children[0], text, cause, again);
}

/**
 * Python takes as long as it takes, so there is no time-out.
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function fetchOffline(url, options) {
  if (!answer || url.endsWith("openapi.json")) return fetch(url, options);
  return answer(url, options).catch((error) => {
    say(download, ""); // It has failed, and whoever asked will say so.
    throw error;
  });
}

const fail = () =>
  say(
    news,
    "This page could not be stored for use with no network.",
    button("Try again", tryAgain),
  );

function tryAgain() {
  say(news, "");
  keep();
}

/** The service worker comes last, so that it finds what has been downloaded, and delays nothing. */
async function keep() {
  if (!workers) return say(news, "This page needs HTTPS in order to work with no network.");
  // Or the browser may clear the page and its saved games away when space is short.
  navigator.storage?.persist?.();
  // Another app of this origin may have deleted what was kept.
  if (workers.controller) return workers.controller.postMessage("check");
  // This call downloads the solver, with progress to show.
  await fetchOffline(urlOf("odds"), { method: "POST" }).catch(() => null);
  const registration = await workers.register(urlOf("service-worker.js")).catch(() => null);
  if (!registration) return fail();
  const { installing, active } = registration;
  active?.postMessage("check"); // A forced reload leaves a page with no controller.
  if (installing)
    installing.onstatechange = () =>
      installing.state === "redundant" && !workers.controller && fail();
}

// A build that has since been replaced on the host cannot be fetched again, and need not be.
workers?.addEventListener("message", ({ data, source }) => {
  const isReplaced = /** @type {ServiceWorker} */ (source).state === "redundant";
  if (!data.isWhole && !isReplaced) fail();
});
workers?.startMessages();
workers?.addEventListener("controllerchange", () => {
  if (isKept)
    say(
      news,
      "A new version is ready.",
      button("Reload", () => location.reload()),
    );
  else
    say(
      news,
      "This page now works with no network.",
      button("OK", () => say(news, "")),
    );
  isKept = true;
});
start();
