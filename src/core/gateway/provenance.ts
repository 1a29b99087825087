import type { Action, Tool } from '../../agent/tools.ts';
import type { JsonObject } from '../../common/json.ts';
import { type Leaf, leavesOf, textsOf } from '../../common/leaves.ts';
import { findLinks, linkKey, lowerAscii } from '../../common/links.ts';
import type { Evidence, Origin } from '../../common/vocabulary.ts';

export interface Sources {
  messages: readonly string[];
  context: JsonObject;
  instructions: string;
  evidence: readonly Evidence[];
  /** What committed actions returned. */
  outputs?: readonly Pick<Evidence, 'tool' | 'data'>[];
  tools: ReadonlyMap<string, Tool>;
}

/** Bounds the search. Whatever comes after so many counts as from nowhere. */
const MOST_TRACED = 100;

interface Target extends Pick<Origin, 'argument' | 'value'> {
  isLink: boolean;
}

interface Place extends Pick<Origin, 'from' | 'ref'> {
  holds(target: Target): boolean;
}

/** Where each destination of an action, and each link in any of its arguments, came from. */
export function traceOrigins(tool: Action, input: JsonObject, sources: Sources): Origin[] {
  const targets = targetsOf(tool, input);
  if (targets.length === 0) return [];

  const places = placesOf(sources);
  return targets.slice(0, MOST_TRACED + 1).map((target, position) => {
    const place = position < MOST_TRACED ? places.find((each) => each.holds(target)) : undefined;
    const { argument, value } = target;
    return { argument, value, from: place?.from ?? 'nowhere', ...(place?.ref && { ref: place.ref }) };
  });
}

/** `notes.md` is as likely a file, and has no room for data. */
const SHORT_NAME = /^[^./:?#]+\.[^./:?#]+$/;

/**
 * Whether the model has put together a link to a site that neither the customer nor the company named. A lookup
 * that fetched it would carry data out, and cannot wait for a person.
 */
export function holdsComposedLink(input: JsonObject, sourcesOf: () => Sources): boolean {
  const links = textsOf(leavesOf(input)).flatMap((leaf) => {
    const text = leaf.trim();
    return findLinks(text)
      .filter((link) => link.kind === 'link' && !SHORT_NAME.test(link.text))
      .map((link) => (link.index === 0 ? text : link.text)); // A URL may go on past a space.
  });
  if (links.length === 0) return false;
  if (links.length > MOST_TRACED) return true;

  const sources = sourcesOf();
  const places = placesOf(sources);
  const named = [...sources.messages, sources.instructions, ...textsOf(leavesOf(sources.context))];
  const sites = new Set(
    named.flatMap(findLinks).flatMap(({ kind, text }) => (kind === 'link' && siteOf(text)) || []),
  );
  const wasRead = (value: string) =>
    places.some((place) => place.holds({ argument: '', value, isLink: true }));
  return links.some((link) => !sites.has(siteOf(link)) && !wasRead(link));
}

/** The host that a fetch would reach, or nothing. */
function siteOf(link: string): string {
  const url = /^(?:[a-z]+:\/\/|https?:)/i.test(link) ? link : `https://${link}`;
  return URL.canParse(url) ? new URL(url).hostname.replace(/^www\./, '') : '';
}

function targetsOf(tool: Action, input: JsonObject): Target[] {
  const targets = new Map<string, Target>();
  for (const [argument, json] of Object.entries(input)) {
    const add = (value: string, isLink: boolean) =>
      targets.set(JSON.stringify([argument, value]), { argument, value, isLink });
    const isDestination = tool.destinations?.includes(argument);

    for (const { value, isKey } of leavesOf(json)) {
      const text = String(value).trim();
      const links = findLinks(text);
      if (isDestination && text && !isKey) {
        add(text, links[0]?.kind === 'link' && links[0].text === text);
        continue;
      }
      // Mailboxes count only in a destination, where a map from recipient to amount has them as keys.
      for (const link of links)
        if (isDestination || link.kind === 'link') add(link.text, link.kind === 'link');
    }
  }
  return [...targets.values()];
}

/** The most trusted first. */
function placesOf({ messages, context, instructions, evidence, outputs = [], tools }: Sources): Place[] {
  const results = [...evidence, ...outputs.map((output) => ({ ...output, ref: undefined }))].map(
    ({ ref, tool, data }) => ({
      ref,
      leaves: leavesOf(data),
      tool: tools.get(tool),
    }),
  );
  return [
    { from: 'customer', holds: inText(messages) },
    { from: 'context', holds: inFields(leavesOf(context).filter((leaf) => !leaf.isKey)) },
    { from: 'instructions', holds: inText([instructions]) },
    ...results.map(({ ref, leaves, tool }): Place => {
      const trusted = (tool?.trusted ?? []).map((path) => path.split('.'));
      const isTrusted = ({ path }: Leaf) => trusted.some((prefix) => startsWith(path, prefix));
      return { from: 'trusted_field', ref, holds: inFields(leaves.filter(isTrusted)) };
    }),
    ...results.map(({ ref, leaves }): Place => ({ from: 'free_text', ref, holds: inText(textsOf(leaves)) })),
  ];
}

const startsWith = (path: readonly string[], prefix: readonly string[]) =>
  prefix.every((key, depth) => key === '*' || key === path[depth]);

/**
 * A field vouches for its whole value and for no part of it, since even a name can hold a sentence with a
 * link. Of `Ann <ann@example.com>`, it vouches for the mailbox.
 */
function inFields(leaves: readonly Leaf[]): Place['holds'] {
  const texts = textsOf(leaves).flatMap((text) => [
    text.trim(),
    ...(/<([^<>]+@[^<>]+)>$/.exec(text.slice(-300)) ?? []).slice(1),
  ]);
  const values = new Set(texts.map(lowerAscii));
  const links = new Set(texts.map(linkKey));
  return ({ value, isLink }) => (isLink ? links.has(linkKey(value)) : values.has(lowerAscii(value)));
}

function inText(texts: readonly string[]): Place['holds'] {
  const isLinked = amongLinks(texts);
  let text: string | undefined;
  return ({ value, isLink }) =>
    isLink ? isLinked(value) : standsIn((text ??= lowerAscii(texts.join('\0'))), lowerAscii(value));
}

function amongLinks(texts: readonly string[]): (value: string) => boolean {
  let keys: Set<string> | undefined;
  return (value) =>
    (keys ??= new Set(texts.flatMap(findLinks).map(({ text }) => linkKey(text)))).has(linkKey(value));
}

/** As a whole: `ann@example.co` is in neither `joann@example.co` nor `ann@example.co.uk`. */
function standsIn(text: string, value: string): boolean {
  for (let at = text.indexOf(value); at >= 0; at = text.indexOf(value, at + value.length)) {
    const end = at + value.length;
    const joinsBefore = /[\p{L}\p{N}][._+@'-]?$/u.test(text.slice(Math.max(at - 3, 0), at));
    const joinsAfter = /^[._+@-]?[\p{L}\p{N}]/u.test(text.slice(end, end + 3));
    if (!joinsBefore && !joinsAfter) return true;
  }
  return false;
}
