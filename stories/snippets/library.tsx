import { LifeBoard, PatternPicker, type Life } from "react-lifeboard";
import { library, snark } from "react-lifeboard/patterns";

export const Snark = () => <LifeBoard pattern={snark} loop={snark.loop} />;

const guns = library.filter(({ kind }) => kind === "gun");

export const GunPicker = ({ life }: { life: Life }) => (
  <PatternPicker life={life} patterns={guns} />
);
