/** Makes the browser download a Blob as a file. */
export function save(contents: Blob, fileName: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
