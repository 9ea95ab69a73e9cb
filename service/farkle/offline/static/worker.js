// @ts-check
// The Web Worker in which Python runs. farkle.js is its other end.

/** @import { Answer } from "./python.js" */

import { SolverMissing, startPython } from "./python.js";

/** @type {Promise<Answer> | undefined} */
let python;

onmessage = ({ data: { id, call } }) => {
  python ??= startPython((progress) => postMessage({ progress }));
  python
    .then((answer) => answer(call))
    .then(
      (reply) => postMessage({ id, reply }),
      (error) =>
        postMessage({ id, error: error.message, isFatal: !(error instanceof SolverMissing) }),
    );
};
