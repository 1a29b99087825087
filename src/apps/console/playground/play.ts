import { useState } from 'preact/hooks';
import { randomId } from '../api/call.ts';
import { inTab } from '../state/storage.ts';

/** The conversation in the playground. It lasts as long as the tab. */
export interface Play {
  persona: number;
  /** The ticket's id. */
  id: string;
  /** How often the person has tried to send. */
  sent: number;
  typed: string;
  /** Messages that may or may not have arrived. Sent again under the same id, each is delivered once. */
  unanswered: { id: string; text: string }[];
}

export const newPlay = (persona: number): Play => ({
  persona,
  id: `play-${randomId(4)}`,
  sent: 0,
  typed: '',
  unanswered: [],
});

export type ChangePlay = (change: (play: Play) => Partial<Play>) => void;

function storedPlay(): Play | undefined {
  const text = inTab.recall('play');
  return text ? (JSON.parse(text) as Play) : undefined;
}

export function usePlay(): [Play, ChangePlay] {
  const [play, setPlay] = useState(() => storedPlay() ?? newPlay(0));
  // An answer may come after the person has left the page, so a change starts from what is stored.
  const changePlay: ChangePlay = (change) => {
    const current = storedPlay() ?? play;
    const next = { ...current, ...change(current) };
    inTab.remember('play', JSON.stringify(next));
    setPlay(next);
  };
  return [play, changePlay];
}
