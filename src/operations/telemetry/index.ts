export { observeEvents } from './observe.ts';
export { inSpan } from './spans.ts';
