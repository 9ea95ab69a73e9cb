// @ts-check
// The Web Worker in which Python runs. farkle.js is its other end.

import { SolverMissing, startPython } from "./python.js";

const started = startPython((progress) => postMessage({ progress }));
// `reportError` raises this worker's `error` event, on which farkle.js ends it and rejects its calls.
started.catch(reportError);

onmessage = async ({ data: { id, call } }) => {
  const answer = await started;
  answer(call).then(
    (reply) => postMessage({ id, reply }),
    (error) =>
      error instanceof SolverMissing
        ? postMessage({ id, error: error.message })
        : reportError(error),
  );
};
