// @ts-check
// A room’s link, to copy, to share or to scan.

import { html } from "../../../vendor/preact-htm.js";
import { useAnswer } from "../../asking.js";
import { linkToRoom } from "../../rooms/places.js";
import { Button, CopyButton } from "../controls.js";

const ONLY_HERE =
  "This link works only on this computer. For phones on your Wi-Fi, run “make share”, and open the address that it prints.";

/** @param {{ id: string }} props */
export function Invitation({ id }) {
  const link = linkToRoom(id);
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  // It rejects if the player closes the sheet.
  const share = () => navigator.share({ title: "Play Farkle with me", url: link }).catch(() => {});
  return html`<section class="card invitation" aria-labelledby="invitation-title">
    <h2 id="invitation-title">Invite your friends</h2>
    <div class="copy">
      ${"share" in navigator && html`<${Button} class="primary" onPress=${share}>Share<//>`}
      <${CopyButton} text=${link}>Copy the link<//>
    </div>
    <${QrCode} text=${link} />
    <p id="room-link">${link}</p>
    ${isLocal && html`<p class="quiet">${ONLY_HERE}</p>`}
  </section>`;
}

/** @param {{ text: string }} props */
function QrCode({ text }) {
  const { answer } = useAnswer(text, async () => {
    const { encode } = await import("../../../vendor/uqr.js");
    return encode(text, { ecc: "M", border: 4 }).data;
  });
  /** @type {boolean[][]} */
  const rows = answer ?? [[false]];
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return html`<svg
    id="qr"
    viewBox="0 0 ${rows.length} ${rows.length}"
    role="img"
    aria-label="The link, as a QR code"
  >
    <path d=${squares.join("")} />
  </svg>`;
}
