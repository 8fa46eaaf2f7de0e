const OUR_FRAGMENT = /^#(pattern|world)=/;

/**
 * Keeps the `#pattern=` or `#world=` fragment of the gallery and the playground in the URL. When
 * Storybook writes a setting such as the theme to the URL, it restores an outdated fragment and
 * appends the setting to that fragment. This wrapper around the history methods corrects both.
 */
export function keepFragment(): void {
  const replaceState = history.replaceState.bind(history);
  for (const method of ["pushState", "replaceState"] as const) {
    const write = history[method].bind(history);
    history[method] = (state: { key?: string } | null, title, address) => {
      const [from, to] = [new URL(location.href), new URL(address ?? "", location.href)];
      // Storybook pushes a link to a heading twice, so Back would need two presses.
      if (to.href === from.href) return replaceState(state, title, address);
      // Storybook's router gives each history state a new key. A story that writes the URL keeps the key.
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
