/** Where Chromium is, if it was found. */
export const executablePath: string | undefined;
