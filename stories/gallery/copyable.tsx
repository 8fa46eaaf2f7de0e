import { useTemporaryMessage } from "../support/use-temporary-message";

export function Copyable({ title, text }: { title: string; text: string }) {
  const [status, setStatus] = useTemporaryMessage();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied");
    } catch {
      setStatus("Select the text to copy it");
    }
  }

  return (
    <div className="copyable">
      <div className="row spread">
        <b>{title}</b>
        <span className="row">
          <span role="status" className="muted">
            {status}
          </span>
          <button
            className="field"
            aria-label={`Copy ${title}`}
            onClick={copy}
            onBlur={() => setStatus("")}
          >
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
