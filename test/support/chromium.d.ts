/** The path of Chromium, if it was found. */
export const executablePath: string | undefined;
