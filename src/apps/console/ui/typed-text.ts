// What is typed into a box with `data-keep="NAME"` is kept under that name until it has been sent.
import { inTab } from '../state/storage.ts';

const boxesOf = (form: HTMLElement) =>
  form.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>('[data-keep]');

export function typedText(staff: string) {
  const nameOf = (box: HTMLElement) => `typed.${JSON.stringify([staff, box.dataset.keep])}`;
  return {
    restore(form: HTMLElement): void {
      for (const box of boxesOf(form)) box.value = inTab.recall(nameOf(box)) ?? box.value;
    },
    keep(form: HTMLElement): void {
      for (const box of boxesOf(form)) inTab.remember(nameOf(box), box.value);
    },
    forget(form: HTMLElement): void {
      for (const box of boxesOf(form)) inTab.remember(nameOf(box), '');
    },
  };
}
