import { LifeBoard } from "react-lifeboard";

export const Pulsar = () => <LifeBoard pattern="pulsar" />;
