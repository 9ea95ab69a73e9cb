// The new game dialog.

import { Refused, Unreachable, call } from "./api.js";
import { $, html } from "./dom.js";
import { COMPUTER, HUMAN, title } from "./format.js";
import { showExchange } from "./inspector.js";
import { drawRuleFields } from "./rule-fields.js";

const form = $("setup-form");
let catalogue = null;
let changedRules = () => ({});

/** `onStart` is given the new game's first reply, and the computer's level by seat. */
export function wireSetup(onStart) {
  addName();
  addName();
  $("new-game").addEventListener("click", openSetup);
  $("setup-cancel").addEventListener("click", () => $("setup").close());
  $("add-player").addEventListener("click", () => addName().focus());
  $("remove-player").addEventListener("click", () => {
    if ($("names").childElementCount > 1) $("names").lastChild.remove();
  });
  form.addEventListener("change", ({ target }) => {
    if (target.name === "mode") showMode();
    if (target.name === "preset") showPreset();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    showingErrors(async () => {
      const bots = form.elements.mode.value === "computer" ? { 1: form.elements.level.value } : {};
      const reply = await call("games", request(), showExchange);
      $("setup").close();
      onStart(reply, bots);
    });
  });
}

function openSetup() {
  showMode();
  $("setup").showModal();
  return showingErrors(async () => {
    if (catalogue) return;
    const [{ presets }, contract] = await Promise.all([call("rules"), call("openapi.json")]);
    catalogue = { presets, schemas: contract.components.schemas.FullRules.properties };
    const options = presets.map(({ name }) => html("option", { value: name }, title(name)));
    form.elements.preset.replaceChildren(...options);
    showPreset();
  });
}

async function showingErrors(work) {
  $("setup-error").textContent = "";
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refused || error instanceof Unreachable)) throw error;
    $("setup-error").textContent =
      error.message + (error instanceof Unreachable ? " Try again." : "");
  }
}

function addName() {
  const input = html("input", { autocomplete: "off" });
  $("names").append(html("label", {}, `Player ${$("names").childElementCount + 1}`, input));
  showMode();
  return input;
}

function showMode() {
  const mode = form.elements.mode.value;
  [...$("names").children].forEach((label, seat) => {
    label.hidden = mode === "computer" && seat > 0;
    label.lastChild.placeholder = mode === "computer" ? HUMAN : `Player ${seat + 1}`;
  });
  $("seat-buttons").hidden = mode === "computer";
  $("level-field").hidden = mode !== "computer";
  $("seed-field").hidden = mode === "keeper";
}

function showPreset() {
  const preset = catalogue.presets.find(({ name }) => name === form.elements.preset.value);
  $("preset-about").textContent = preset.description;
  changedRules = drawRuleFields(preset.rules, catalogue.schemas);
}

function request() {
  const { mode, preset, seed } = form.elements;
  const names = [...$("names").querySelectorAll("input")].map(
    (i) => i.value.trim() || i.placeholder,
  );
  return {
    players: mode.value === "computer" ? [names[0], COMPUTER] : names,
    rules: { preset: preset.value || undefined, ...changedRules() },
    ...(mode.value === "keeper" ? { dice_source: "manual" } : { seed: seed.value || undefined }),
  };
}
