import { LifeBoard } from "react-lifeboard";

export default function Page() {
  return <LifeBoard id="pulsar" pattern="pulsar" />;
}
