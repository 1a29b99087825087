import { inBrowser } from '../state/storage.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const savedTheme = (): Theme =>
  THEMES.find((theme) => theme === inBrowser.recall('theme')) ?? 'system';

export function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  inBrowser.remember('theme', theme);
}
