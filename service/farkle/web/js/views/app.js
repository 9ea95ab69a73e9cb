// The page: the game and the dialogs over it, or else the bag of dice or a room.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { useCatalogue, useFeatures } from "../asking.js";
import { isTodays, startingToday } from "../challenge.js";
import { forgetLink, sharedRules } from "../draft.js";
import { roomInAddress } from "../rooms/places.js";
import { BagPage } from "./bag-page.js";
import { Button } from "./controls.js";
import { Question } from "./dialog.js";
import { GameView } from "./game.js";
import { Masthead } from "./masthead.js";
import { HostingDialog } from "./room/hosting.js";
import { RoomPage } from "./room/page.js";
import { RulesDialog } from "./rules.js";
import { SetupDialog } from "./setup.js";
import { UnsavedWarning } from "./unsaved.js";
import { Waiting } from "./waiting.js";

const BAG_LINK = "#best-dice";

export function App({ session, playback }) {
  const [, redraw] = useState();
  useEffect(() => {
    addEventListener("hashchange", () => {
      redraw({});
      scrollTo(0, 0);
    });
  }, []);
  const { question } = session;
  const room = roomInAddress();
  let page = html`<${GamePage} ...${{ session, playback }} />`;
  if (location.hash === BAG_LINK) {
    page = html`<${Masthead}><a href="#">Back to the game</a><//>
      <${BagPage} session=${session} showGame=${() => (location.hash = "")} />`;
  } else if (room) {
    page = html`<${RoomPage}
      key=${room}
      id=${room}
      confirm=${(asked) => session.confirm(asked)}
    />`;
  }
  return html`
    <${UnsavedWarning} />
    ${page} ${question && html`<${Question} key=${question} ...${question} />`}
  `;
}

function GamePage({ session, playback }) {
  const { record } = session;
  const [dialog, setDialog] = useState(null);
  const catalogue = useCatalogue(Boolean(dialog));
  const openSetup = (shared = null) => setDialog({ name: "setup", shared });
  const host = useFeatures().answer?.rooms && (() => setDialog({ name: "hosting" }));
  const close = () => {
    forgetLink();
    setDialog(null);
  };

  useEffect(() => {
    const openSharedRules = () => {
      const shared = sharedRules();
      if (shared) openSetup(shared);
    };
    openSharedRules();
    addEventListener("hashchange", openSharedRules);
    return () => removeEventListener("hashchange", openSharedRules);
  }, []);

  // A challenge that was begun goes on, as its throws have been seen.
  const openChallenge = async () => {
    if (isTodays(record) || !(await session.mayLeave("Play the challenge"))) return;
    const begun = session.shelf.games.find(isTodays);
    if (begun) session.begin(begun);
    else session.submit(startingToday());
  };

  return html`
    <${Masthead}>
      <a href=${BAG_LINK} aria-label="Best dice"
        ><span class="if-room">Best dice</span><span class="if-no-room">Dice</span></a
      >
      <${Button}
        aria-label="Today’s challenge"
        why=${!record || session.isBusy}
        onPress=${openChallenge}
      >
        <span class="if-room">Today’s challenge</span><span class="if-no-room">Challenge</span>
      <//>
      <${Button} why=${!record} onPress=${() => setDialog({ name: "rules" })}>Rules<//>
      <${Button} id="new-game" aria-label="New game" onPress=${() => openSetup()}>
        New<span class="if-room">${" "}game</span>
      <//>
    <//>
    ${
      record
        ? html`<${GameView}
            key=${record.first.state}
            ...${{ session, playback, openSetup, host }}
          />`
        : html`<main>
            <div class="play">
              <p class="quiet">${session.notice || "Setting the table…"}</p>
              <${Waiting} session=${session} />
            </div>
          </main>`
    }
    ${
      dialog?.name === "rules" &&
      html`<${RulesDialog} key=${record.first.state} ...${{ record, catalogue, close }} />`
    }
    ${
      dialog?.name === "setup" &&
      html`<${SetupDialog}
        key=${dialog}
        shared=${dialog.shared}
        ...${{ session, catalogue, close, host }}
      />`
    }
    ${dialog?.name === "hosting" && html`<${HostingDialog} ...${{ catalogue, close }} />`}
  `;
}
