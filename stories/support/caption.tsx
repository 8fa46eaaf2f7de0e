/** A story's name and description, in which `backticks` mark code. */
export function Caption({ title, text }: { title: string; text: string }) {
  return (
    <header className="caption">
      <h1>{title}</h1>
      <p>
        {text.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
      </p>
    </header>
  );
}
