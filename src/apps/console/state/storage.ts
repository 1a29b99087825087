// A browser may refuse storage. What is remembered then lasts until the page is reloaded.

function storage(area: 'localStorage' | 'sessionStorage') {
  const refused = new Map<string, string | undefined>();
  return {
    recall(name: string): string | undefined {
      if (refused.has(name)) return refused.get(name);
      try {
        return window[area].getItem(`countersign.${name}`) ?? undefined;
      } catch {
        return undefined;
      }
    },
    /** An empty value forgets it. */
    remember(name: string, value: string): void {
      try {
        if (value) window[area].setItem(`countersign.${name}`, value);
        else window[area].removeItem(`countersign.${name}`);
        refused.delete(name);
      } catch {
        refused.set(name, value || undefined);
      }
    },
  };
}

/** Outlives the tab, so it holds ids and preferences, and nobody's text. */
export const inBrowser = storage('localStorage');

/** Survives a reload and a login, and ends with the tab. */
export const inTab = storage('sessionStorage');
