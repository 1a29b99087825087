import { WriteConflict } from './database.ts';

/** So that one slow commit does not hold up the others. */
const LONGEST_WAIT_MS = 20;
const MOST_IN_GROUP = 32;

interface Waiting<Item> {
  item: Item;
  resolve: () => void;
  reject: (error: unknown) => void;
}

/** Commits that come while another is under way share the next round trip. A lone one waits for nothing. */
export class GroupCommit<Item> {
  private waiting: Waiting<Item>[] = [];
  private underWay = 0;
  private timer: NodeJS.Timeout | undefined;
  private readonly write: (items: Item[]) => Promise<void>;

  /** `write` stores all of its items or none. */
  constructor(write: (items: Item[]) => Promise<void>) {
    this.write = write;
  }

  add(item: Item): Promise<void> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      if (this.underWay === 0 || this.waiting.length >= MOST_IN_GROUP) this.flush();
      else this.timer ??= setTimeout(() => this.flush(), LONGEST_WAIT_MS);
    });
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.waiting.length > 0) void this.commit(this.waiting.splice(0));
  }

  private async commit(group: Waiting<Item>[]): Promise<void> {
    this.underWay++;
    try {
      await this.write(group.map(({ item }) => item));
      for (const { resolve } of group) resolve();
    } catch (error) {
      // Nothing was written, and each learns alone whether the conflict was its own.
      if (error instanceof WriteConflict && group.length > 1)
        for (const each of group) void this.commit([each]);
      else for (const { reject } of group) reject(error);
    }
    this.underWay--;
    this.flush();
  }
}
