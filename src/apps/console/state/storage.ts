// Preferences only. A browser may refuse storage, and the console works without it.

export function recall(name: string): string | undefined {
  try {
    return localStorage.getItem(`countersign.${name}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: string): void {
  try {
    localStorage.setItem(`countersign.${name}`, value);
  } catch {
    // It lasts until the page is reloaded.
  }
}
