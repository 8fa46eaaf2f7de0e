import { LifeFigure } from "react-lifeboard";

export const AnimatedFigure = () => <LifeFigure pattern="pulsar" animate speed={3} />;
