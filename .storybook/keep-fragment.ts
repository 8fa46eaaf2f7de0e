const OUR_FRAGMENT = /^#(pattern|world)=/;

/**
 * Keeps the `#pattern=` or `#world=` of the gallery and the Playground in the address. Whenever
 * Storybook writes a setting such as the theme to the address, it writes the fragment that it last
 * saw, and appends the settings to that fragment.
 */
export function keepFragment(): void {
  const replaceState = history.replaceState.bind(history);
  for (const method of ["pushState", "replaceState"] as const) {
    const write = history[method].bind(history);
    history[method] = (state: { key?: string } | null, title, address) => {
      const [from, to] = [new URL(location.href), new URL(address ?? "", location.href)];
      // Storybook's router gives each of its states a new key. A story keeps the present key.
      const isByRouter = state?.key !== (history.state as typeof state)?.key;
      const isSameStory = to.searchParams.get("path") === from.searchParams.get("path");
      if (!isByRouter || !isSameStory || ![from, to].some(({ hash }) => OUR_FRAGMENT.test(hash)))
        return write(state, title, address);
      const settings = to.hash.replace(/^[^&]*/, "");
      const fragment = from.hash.split("&")[0]!;
      replaceState(
        { ...history.state, ...state },
        title,
        to.pathname + to.search + settings + fragment,
      );
    };
  }
}
