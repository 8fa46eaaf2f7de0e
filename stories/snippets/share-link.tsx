import { useEffect, useState } from "react";
import { LifeEditor, useLife } from "react-lifeboard";
import { decodeWorld, encodeWorld } from "react-lifeboard/core";

export function SharedBoard() {
  const life = useLife({ width: 40, height: 24 });
  const [message, setMessage] = useState("");

  const { load } = life;
  useEffect(() => {
    function openLink() {
      try {
        if (location.hash) load({ pattern: decodeWorld(location.hash.slice(1)) });
        setMessage("");
      } catch (error) {
        setMessage((error as Error).message);
      }
    }
    openLink();
    addEventListener("hashchange", openLink);
    return () => removeEventListener("hashchange", openLink);
  }, [load]);

  const link = () => new URL(`#${encodeWorld(life.world)}`, location.href).href;
  return (
    <>
      {message && <p role="alert">{message}</p>}
      <LifeEditor life={life} />
      <button onClick={() => navigator.clipboard.writeText(link())}>Copy link</button>
    </>
  );
}
