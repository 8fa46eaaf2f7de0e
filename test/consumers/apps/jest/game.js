/* eslint-disable @typescript-eslint/no-require-imports -- unconfigured, Jest has no ESM or JSX */
const { createElement: h } = require("react");
const {
  GenerationCounter,
  LifeBoard,
  LifeControls,
  LifeEditor,
  PatternPicker,
  PopulationChart,
  useLife,
} = require("react-lifeboard");

/** Renders the board, editor, controls, counter, picker and chart for one game. */
exports.Game = function Game(options) {
  const life = useLife(options);
  return h(
    "main",
    null,
    h(LifeBoard, { life, "data-testid": "board" }),
    h(GenerationCounter, { life }),
    h(LifeControls, { life, controls: ["step", "jump"] }),
    h(LifeEditor, { life }),
    h(PatternPicker, { life }),
    h(PopulationChart, { life }),
  );
};
