import { useState } from "react";

/** Some text under a heading, with a button that copies it. */
export function Copyable({ title, text }: { title: string; text: string }) {
  const [outcome, setOutcome] = useState({ text: "", word: "" });

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, word: "Copied" });
    } catch {
      setOutcome({ text, word: "Select the text to copy it" });
    }
  }

  return (
    <div className="copyable">
      <div className="row spread">
        <b>{title}</b>
        <span className="row">
          <span role="status" className="muted">
            {outcome.text === text && outcome.word}
          </span>
          <button className="field" aria-label={`Copy ${title}`} onClick={copy}>
            Copy
          </button>
        </span>
      </div>
      <pre role="group" aria-label={title} tabIndex={0}>
        {text}
      </pre>
    </div>
  );
}
