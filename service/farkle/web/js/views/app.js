// The page: the game, and the dialogs and notices over it.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { useCatalogue } from "../asking.js";
import { takeSharedRules } from "../draft.js";
import { isOver } from "../record.js";
import { useConfirm } from "./dialog.js";
import { useFocusOn } from "./focus.js";
import { GameView } from "./game.js";
import { RulesDialog } from "./rules.js";
import { SetupDialog } from "./setup.js";

export function App({ session, playback }) {
  const { record, outage } = session;
  const [dialog, setDialog] = useState(null);
  const [question, confirm] = useConfirm();
  const catalogue = useCatalogue(Boolean(dialog));
  const close = () => setDialog(null);

  useEffect(() => {
    const openSharedRules = () => {
      const shared = takeSharedRules();
      if (shared) setDialog({ name: "setup", shared });
    };
    openSharedRules();
    addEventListener("hashchange", openSharedRules);
  }, []);

  const mayReplaceGame = () =>
    !session.record?.moves.length ||
    isOver(session.record) ||
    confirm("Start a new game?", "The game in progress will be lost.", "Start the new game");

  return html`
    <header class="masthead">
      <h1><img src="static/icon.svg" alt="" width="32" height="32" /><span>Farkle</span></h1>
      <nav aria-label="Site">
        <a href="docs">API<span class="if-room">${" "}docs</span></a>
        ${record && html`<button onClick=${() => setDialog({ name: "rules" })}>Rules</button>`}
        <button id="new-game" onClick=${() => setDialog({ name: "setup" })}>New game</button>
      </nav>
    </header>
    ${
      record
        ? html`<${GameView} key=${record.first.state} ...${{ session, playback, confirm }} />`
        : html`<main><p class="quiet">Setting the table…</p></main>`
    }
    ${
      dialog?.name === "rules" &&
      html`<${RulesDialog} rules=${record.reply.game.rules} ...${{ catalogue, close }} />`
    }
    ${
      dialog?.name === "setup" &&
      html`<${SetupDialog}
        shared=${dialog.shared}
        ...${{ session, catalogue, mayReplaceGame, close }}
      />`
    }
    ${question} ${outage && html`<${Outage} ...${outage} />`}
  `;
}

function Outage({ message, retry }) {
  return html`<div id="outage" class="notice" role="alert">
    ${message}<button ref=${useFocusOn()} onClick=${retry}>Retry</button>
  </div>`;
}
