import { ArrowLeft, CircleCheck, ListRestart, MousePointerClick } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Listing } from '../../server/contract.ts';
import type { ListQuery } from '../api/use-query.ts';
import { replaceRoute } from '../state/router.ts';
import { useShortcuts } from './shortcuts.ts';
import { Empty, Loaded } from './states.tsx';
import { useHeldRows } from './use-held-rows.ts';

interface RowContent {
  /** Only for a queue that marks what is unread. */
  isUnread?: boolean;
  title: ComponentChildren;
  detail: ComponentChildren;
  aside: ComponentChildren;
}

interface Props<Item> {
  /** Names the list and its filters. */
  listKey: string;
  list: ListQuery<Item>;
  /** How the list is sorted, in words. */
  sorting: string;
  /** What a row says once the list no longer has it. */
  goneText?: string;
  /** The address of the queue itself, of an item, and of the item that is open. */
  home: string;
  hrefOf: (item: Item) => string;
  selected: string | undefined;
  row: (item: Item) => RowContent;
  /** Whether an item that left a partly loaded list may only have slipped behind its last one. */
  sortsAfter: (item: Item, last: Item) => boolean;
  empty: { title: string; text: string };
  /** The open item. */
  children: ComponentChildren;
}

/** A live queue beside its open item. Only the person ever changes which item is open. */
export function Queue<Item>(props: Props<Item>) {
  const { list, listKey, selected, home, empty, children } = props;
  const isEmpty = list.data?.items.length === 0 && list.error === undefined;
  return (
    <div class={`split ${selected ? 'has-selection' : isEmpty ? 'is-empty' : ''}`}>
      <section class="queue" aria-label="Queue">
        <Loaded query={list}>{(listing) => <Rows key={listKey} {...props} listing={listing} />}</Loaded>
      </section>
      <div class="detail" key={selected}>
        <a class="back" href={home}>
          <ArrowLeft /> Queue
        </a>
        {selected ? (
          children
        ) : isEmpty ? (
          <Empty icon={CircleCheck} title={empty.title}>
            {empty.text}
          </Empty>
        ) : (
          list.data && <Empty icon={MousePointerClick} title="Pick one from the queue" />
        )}
      </div>
    </div>
  );
}

// The width at which layout.css puts the queue and its item side by side.
const sideBySide = () => matchMedia('(width > 900px)').matches;

function Rows<Item>(props: Props<Item> & { listing: Listing<Item> }) {
  const {
    listing,
    list,
    sorting,
    goneText = 'No longer waiting',
    hrefOf,
    selected,
    row,
    sortsAfter,
    empty,
  } = props;
  const { rows, untidy, tidy } = useHeldRows(listing.items, hrefOf);
  const element = useRef<HTMLUListElement>(null);
  const last = listing.nextCursor ? listing.items.at(-1) : undefined;
  const ended = rows.filter(({ gone, item }) => gone && !(last && sortsAfter(item, last)));
  const first = rows.find(({ gone }) => !gone)?.key;

  useLayoutEffect(() => {
    if (!selected && first && sideBySide()) replaceRoute(first);
  }, [selected, first]);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const current = element.current?.querySelector<HTMLElement>('[aria-current]');
    current?.scrollIntoView({ block: 'nearest' });
    if (byKeyboard.current) current?.focus({ preventScroll: true });
    byKeyboard.current = false;
  }, [selected]);

  /** False at the end of the rows. */
  function step(through: typeof rows): boolean {
    const from = through.findIndex(({ key }) => key === selected);
    const next = through.slice(from + 1).find((each) => !ended.includes(each));
    byKeyboard.current = next !== undefined;
    if (next) replaceRoute(next.key);
    return next !== undefined;
  }

  // From the last loaded row, J goes on into the next page once that has come.
  const leaving = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (leaving.current !== selected || (selected && step(rows))) leaving.current = undefined;
  }, [selected, rows.length]);

  function forward() {
    if (step(rows) || !listing.nextCursor) return;
    leaving.current = selected;
    list.loadMore();
  }

  useShortcuts({ j: forward, k: () => step(rows.toReversed()), t: tidy });

  return (
    <>
      <div class="queue-head">
        <span>{sorting}</span>
        {untidy && (
          <button
            class="small"
            onClick={tidy}
            aria-keyshortcuts="T"
            title="Clear what has ended, and sort what is new"
          >
            <ListRestart /> Tidy up
          </button>
        )}
      </div>
      <ul ref={element}>
        {rows.map((each) => {
          const { title, detail, aside, isUnread } = row(each.item);
          const gone = ended.includes(each);
          return (
            <li key={each.key}>
              <a
                href={each.key}
                class={gone ? 'gone' : isUnread === false ? 'is-read' : undefined}
                aria-current={each.key === selected || undefined}
              >
                <span class="row-title">
                  {isUnread && !gone && <span class="unread-mark" role="img" aria-label="Unread" />}
                  {title}
                </span>
                <span class="row-detail">{detail}</span>
                <span class="row-aside">{gone ? goneText : aside}</span>
              </a>
            </li>
          );
        })}
        {rows.length === 0 && <li class="queue-note">{empty.title}</li>}
        {listing.nextCursor && (
          <li class="queue-note">
            <button onClick={list.loadMore}>Load more</button>
          </li>
        )}
      </ul>
      <p class="queue-keys">
        <kbd>J</kbd> next <kbd>K</kbd> previous <kbd>T</kbd> tidy up
      </p>
    </>
  );
}
