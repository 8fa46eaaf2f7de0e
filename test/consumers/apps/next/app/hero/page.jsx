import { LifeBackground } from "react-lifeboard";
import { Controls } from "./controls";
import "./tailwind.css";

export default function Page() {
  return (
    <>
      <header className="relative bg-white [--life-alive:#f00]">
        <LifeBackground
          seed="acme"
          text="Acme"
          hold={4}
          repeat={30}
          interactive
          className="opacity-70!"
        />
        <h1 data-life-avoid className="h-20">
          Ship faster
        </h1>
        <div data-life-target className="h-40" />
      </header>
      <Controls />
    </>
  );
}
