/** `<character-portrait character="gorm">`: busts like the court cards', in a suit's colours. */

import { defineElement } from "../lib/dom.js";
import { face, shoulders, smile } from "./courts.js";
import { line, mirrored, rose, shape, svg } from "./svg.js";

const grin = () => shape("berry", "M-4.5 41.5h9q-1 5-4.5 5t-4.5-5Z");

/** @type {Record<string, [palette: string, draw: () => SVGElement[]]>} */
const PORTRAITS = {
  // A small boy under a big bobble hat.
  pelle: [
    "diamonds",
    () => [
      mirrored(line("skin", 6, "M12 37h0")),
      ...face(),
      smile(),
      shape("trim", "M-13 28Q-13 13 0 13T13 28Z"),
      line("paper", 5, "M-12 28h24"),
      line("berry", 8, "M0 13h0"),
    ],
  ],
  // A girl with pigtails and freckles.
  tuva: [
    "clubs",
    () => [
      line("hair", 28, "M0 32v1"),
      mirrored(line("hair", 7, "M14 29l6-5"), line("berry", 3, "M14 26l2 4")),
      ...face(),
      grin(),
      mirrored(shape("hair", "M-.5 20H12V33Q8 27-.5 28Z"), line("hair", 1, "M6 38h0M8.5 38.5h0")),
    ],
  ],
  // A bear.
  bamse: [
    "hearts",
    () => [
      mirrored(line("hair", 11, "M11.5 21h0"), line("skin", 5, "M12 20.5h0")),
      line("hair", 31, "M0 35v1"),
      line("skin", 13, "M-1 41.5h2"),
      mirrored(line("ink", 2.8, "M6 32h0")),
      line("ink", 4, "M-1 38.5h2"),
      line("ink", 1.2, "M-3 43q3 2.8 6 0"),
    ],
  ],
  // A grandmother with a bun and spectacles.
  astrid: [
    "spades",
    () => [
      line("silver", 11, "M0 17h0"),
      line("silver", 28, "M0 33v1"),
      ...face(),
      smile(),
      mirrored(
        shape("silver", "M-.5 21H12V33Q4 30-.5 25Z"),
        line("ochre", 1.1, "M0 34.5h1.3a3.6 3.6 0 1 1 0 .5"),
      ),
      rose("paper", 0, 54, 3.5),
    ],
  ],
  // A skipper with a red beard.
  gorm: [
    "clubs",
    () => [
      ...face(),
      mirrored(
        shape("hair", "M-.2 41Q8 42 12 35Q17 53-.2 58Z"),
        line("hair", 2.2, "M2.5 32l5.5-2"),
      ),
      line("berry", 1.6, "M-3 46h6"),
      shape("paper", "M-15 19Q0 11 15 19L12 26H-12Z"),
      line("ink", 3.5, "M-12 26h24"),
      line("ochre", 3.5, "M0 20h0"),
    ],
  ],
  // A fox.
  mikkel: [
    "spades",
    () => [
      mirrored(
        shape("berry", "M-.2 23H4L15 11L18 38L-.2 52Z"),
        shape("ink", "M8.5 22L13.5 16.5L14.5 25Z"),
        shape("snow", "M18 38Q6 35-.2 48V52Z"),
        line("ink", 1.8, "M4.5 35l4.5-2.5"),
      ),
      line("ink", 4, "M0 49h0"),
    ],
  ],
  // A woman in a dotted headscarf.
  ragna: [
    "diamonds",
    () => [
      line("trim", 31, "M0 32v4"),
      ...face(),
      line("berry", 1.2, "M-2.5 43.5h5"),
      mirrored(
        shape("trim", "M-.2 19H12V33Q7 26-.2 26ZM0 50l8 2-3 5Z"),
        line("paper", 1.8, "M0 21h0M7 22.5h0M12 27h0M13.5 35h0"),
      ),
    ],
  ],
  // A wild girl in a wolf's hood.
  ylva: [
    "hearts",
    () => [
      mirrored(shape("silver", "M4 20L15 9L16 28Z"), shape("ink", "M9 19L13.5 14L14 22Z")),
      line("silver", 32, "M0 33v3"),
      ...face(),
      grin(),
      mirrored(
        shape("ochre", "M-.2 24H12V46L9 30L5 29L3 32L-.2 28Z"),
        shape("snow", "M3 24h4l-2 4Z"),
        line("ink", 1.2, "M3 32.5l4-1.5"),
      ),
    ],
  ],
};

defineElement("character-portrait", "character", (element, character) => {
  if (!(character in PORTRAITS)) return;
  const [palette, draw] = PORTRAITS[character];
  const frame = { viewBox: "-25 8 50 50", class: `deck-${palette}`, "aria-hidden": "true" };
  element.replaceChildren(
    svg("svg", frame, shape("wash", "M-25 8h50v50h-50Z"), shoulders(), ...draw()),
  );
});
