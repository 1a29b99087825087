import { useEffect, useRef, useState } from 'preact/hooks';
import { holdRows, type Row, sameOrder } from './held-rows.ts';

/**
 * A live list whose rows stay where they are until `tidy` is called, or while nobody can see the tab.
 * The rows of an earlier visit (`isCached`) give way to the first fresh read.
 * Give the component a new `key` when the list's filters change.
 */
export function useHeldRows<Item>(items: readonly Item[], keyOf: (item: Item) => string, isCached = false) {
  const held = useRef<Row<Item>[]>([]);
  const [, setTidyings] = useState(0);
  // An item that moves between two pages as they are read comes twice.
  const fresh = holdRows(
    [],
    items.map((item) => ({ key: keyOf(item), item, gone: false })),
  );
  const rows = document.hidden ? fresh : holdRows(held.current, fresh);
  held.current = isCached ? [] : rows;

  function tidy() {
    held.current = [];
    setTidyings((count) => count + 1);
  }

  useEffect(() => {
    const onHide = () => document.hidden && tidy();
    document.addEventListener('visibilitychange', onHide);
    return () => document.removeEventListener('visibilitychange', onHide);
  }, []);

  return { rows, untidy: !sameOrder(rows, fresh), tidy };
}
