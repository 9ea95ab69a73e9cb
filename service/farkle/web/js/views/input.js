import { useRef, useState } from "../../vendor/preact-htm.js";

/**
 * What the player has typed or tapped, and any fault found in it. It belongs to one `moment`, such
 * as a turn, and is `untouched` again at the next. Gives it, and a function that changes some of it.
 */
export function useInputFor(moment, untouched) {
  const held = useRef();
  const [, redraw] = useState();
  if (held.current?.moment !== moment) held.current = { moment, input: untouched };
  const change = (changes) => {
    held.current.input = { ...held.current.input, ...changes };
    redraw({});
  };
  return [held.current.input, change];
}
