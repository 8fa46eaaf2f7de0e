import { useState } from "react";
import { LifeBoard } from "react-lifeboard";
import { readPattern, type Pattern } from "react-lifeboard/core";

export function OpenFile() {
  const [pattern, setPattern] = useState<Pattern>();
  const [fault, setFault] = useState("");

  function open(file?: File) {
    setFault("");
    if (file) readPattern(file).then(setPattern, (error: Error) => setFault(error.message));
  }

  return (
    <>
      <input
        type="file"
        aria-label="Pattern file"
        onChange={({ target }) => {
          open(target.files?.[0]);
          target.value = ""; // Or the same file could not be chosen again.
        }}
      />
      {fault && <p role="alert">{fault}</p>}
      {pattern?.warnings && <p role="status">{pattern.warnings.join(" ")}</p>}
      {pattern && <LifeBoard pattern={pattern} />}
    </>
  );
}
