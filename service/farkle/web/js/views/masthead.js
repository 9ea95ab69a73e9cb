// @ts-check
// The top of every page.

import { html } from "../../vendor/preact-htm.js";

/** @param {{ children: any }} props */
export const Masthead = ({ children }) =>
  html`<header class="masthead">
    <h1><img src="static/icon.svg" alt="" width="32" height="32" /><span>Farkle</span></h1>
    <nav aria-label="Site">
      <a href="docs" aria-label="API docs">API<span class="if-room">${" "}docs</span></a>
      ${children}
    </nav>
  </header>`;
