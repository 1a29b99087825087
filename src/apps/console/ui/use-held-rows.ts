import { useEffect, useRef, useState } from 'preact/hooks';
import { holdRows, type Row, sameOrder } from './held-rows.ts';

/**
 * A live list whose rows stay where they are until `tidy` is called, or while nobody can see the tab.
 * Give the component a new `key` when the list's filters change.
 */
export function useHeldRows<Item>(items: readonly Item[], keyOf: (item: Item) => string) {
  const held = useRef<Row<Item>[]>([]);
  const [, setTidyings] = useState(0);
  // An item that moves between two pages as they are read comes twice.
  const fresh = holdRows(
    [],
    items.map((item) => ({ key: keyOf(item), item, gone: false })),
  );
  held.current = document.hidden ? fresh : holdRows(held.current, fresh);

  function tidy() {
    held.current = [];
    setTidyings((count) => count + 1);
  }

  useEffect(() => {
    const onHide = () => document.hidden && tidy();
    document.addEventListener('visibilitychange', onHide);
    return () => document.removeEventListener('visibilitychange', onHide);
  }, []);

  return { rows: held.current, untidy: !sameOrder(held.current, fresh), tidy };
}
