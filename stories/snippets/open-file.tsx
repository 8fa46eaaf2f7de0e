import { useState } from "react";
import { LifeBoard } from "react-lifeboard";
import { readPattern, type Pattern } from "react-lifeboard/core";

export function OpenFile() {
  const [pattern, setPattern] = useState<Pattern>();
  const [message, setMessage] = useState("");

  function open(file?: File) {
    setMessage("");
    if (file) readPattern(file).then(setPattern, (error: Error) => setMessage(error.message));
  }

  return (
    <>
      <input
        type="file"
        aria-label="Pattern file"
        onChange={({ target }) => {
          open(target.files?.[0]);
          target.value = ""; // This lets the user choose the same file again.
        }}
      />
      {message && <p role="alert">{message}</p>}
      {pattern?.warnings && <p role="status">{pattern.warnings.join(" ")}</p>}
      {pattern && <LifeBoard pattern={pattern} />}
    </>
  );
}
