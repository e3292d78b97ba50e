import { isDeepStrictEqual } from 'node:util';
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  parseDocument,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { joinItems } from '../../language/outline.ts';
import { hasOpenQuote, YamlSource } from './yaml-source.ts';

/** `undefined` removes a key. */
export type FileValue = string | boolean | undefined | FileValue[] | FileFields;
export type FileFields = { [key: string]: FileValue };

/** Changes the values that differ between `before` and `after`. All else in the text stays, and so does every comment. */
export function editYaml(text: string, before: FileFields, after: FileFields): string {
  if (isDeepStrictEqual(before, after)) return text;
  const source = new YamlSource(text);
  const { document } = source;
  // A change to an anchored value must not reach the other places that use it.
  visit(document, { Alias: (_, alias) => withCommentsOf(alias, nodeFor(source.valueOf(alias))) });
  quoteStepsWithHashes(source);
  const root = isMap(document.contents) ? document.contents : withCommentsOf(document.contents, new YAMLMap());
  editMap(source, root, before, after);
  document.contents = root;
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, doubleQuotedAsJSON: true });
}

/** In `Open order #12`, YAML's comment is part of the step. It must not be kept as a comment when the step changes. */
function quoteStepsWithHashes(source: YamlSource): void {
  const quoted = (node: unknown): unknown => {
    const step = source.stepOf(node);
    if (!isNode(node) || !commentsIn(node).some((comment) => step.endsWith(` #${comment.trimEnd()}`))) return node;
    return Object.assign(nodeFor(step), { commentBefore: node.commentBefore, spaceBefore: node.spaceBefore });
  };
  visit(source.document, {
    Pair(_, pair) {
      if (!String(pair.key).endsWith('instructions')) return;
      if (isSeq(pair.value)) pair.value.items = pair.value.items.map(quoted);
      else Object.assign(pair, { value: quoted(pair.value) });
    },
  });
}

function editMap(source: YamlSource, map: YAMLMap, before: FileFields, after: FileFields): void {
  for (const key of new Set([...Object.keys(after), ...Object.keys(before)])) {
    const value = after[key];
    if (isDeepStrictEqual(before[key], value)) continue;
    const pair = map.items.find((item) => source.valueOf(item.key) === key);
    if (value === undefined) {
      if (pair) map.items.splice(map.items.indexOf(pair), 1);
      keepComments(map, [pair?.key, pair?.value]);
    } else if (pair) {
      pair.value = edited(source, pair.value, key, before[key], value);
    } else {
      map.items.push(new Pair(nodeFor(key), nodeFor(value, key)));
    }
  }
}

function edited(source: YamlSource, node: unknown, key: string, before: FileValue, after: FileValue): Node {
  if (isMap(node) && isFields(after)) {
    editMap(source, node, isFields(before) ? before : {}, after);
    return node;
  }
  if (isSeq(node) && Array.isArray(after)) return editList(node, after, (item) => source.valueOf(item));
  if (isSeq(node) && typeof after === 'string') {
    const steps = asItems(
      after,
      node.items.map((item) => source.stepOf(item)),
    );
    return editList(node, steps, (item) => source.stepOf(item));
  }
  return withCommentsOf(node, nodeFor(after, key));
}

/** One item a line. A wrapped step stays in one item, and so does an item of several lines for as long as it is unchanged. */
function asItems(instructions: string, oldItems: string[]): string[] {
  const long = oldItems.filter((item) => item.includes('\n')).flatMap((item) => [item, `- ${item}`]);
  const items: string[] = [];
  for (let rest = `${instructions}\n`; rest;) {
    const item = long.find((each) => rest.startsWith(`${each}\n`)) ?? rest.slice(0, rest.indexOf('\n'));
    const before = items.at(-1);
    const isWrapped = before !== undefined && joinItems([before, item]) !== `${before}\n${item}`;
    if (isWrapped) items.splice(-1, 1, `${before}\n${item.trimEnd()}`);
    // Reading may have put a bullet before an item, to keep it apart.
    else if (item.trim()) items.push(oldItems.find((old) => item === `- ${old}`) ?? item.trimEnd());
    rest = rest.slice(item.length + 1);
  }
  return items;
}

/** Items that stay keep their nodes, wherever they move. A new item takes the comments of one that has gone. */
function editList(list: YAMLSeq, values: FileValue[], valueOf: (item: unknown) => unknown): YAMLSeq {
  const unused = Map.groupBy(list.items, (item) => JSON.stringify(valueOf(item)));
  const kept = values.map((value) => unused.get(JSON.stringify(value))?.shift());
  const stays = new Set(kept);
  const gone = list.items.filter((item) => !stays.has(item));
  if (list.items.length === 0) list.flow = false;
  list.items = values.map((value, index) => kept[index] ?? withCommentsOf(gone.shift(), nodeFor(value)));
  keepComments(list, gone);
  return list;
}

function nodeFor(value: FileValue, key = ''): Node {
  if (Array.isArray(value)) return Object.assign(new YAMLSeq(), { items: value.map((item) => nodeFor(item)) });
  if (isFields(value)) {
    const entries = Object.entries(value).filter(([, each]) => each !== undefined);
    return Object.assign(new YAMLMap(), {
      items: entries.map(([name, each]) => new Pair(nodeFor(name), nodeFor(each, name))),
    });
  }
  const scalar = new Scalar(String(value));
  if (typeof value !== 'string') return scalar;
  // A block cannot hold every text: not trailing blanks, and not control characters.
  if ((value.includes('\n') || key.endsWith('instructions')) && /^\S(?:[\P{Cc}\n]*\S)?$/u.test(value))
    scalar.type = 'BLOCK_LITERAL';
  else if (!isPlainForAll(value)) scalar.type = /^\P{Cc}*"\P{Cc}*$/u.test(value) ? 'QUOTE_SINGLE' : 'QUOTE_DOUBLE';
  return scalar;
}

/** Other readers would take `007` for a number and `no` for false; ours gives lone and curly quotes a meaning. */
function isPlainForAll(text: string): boolean {
  if (/^[“‘]|\p{Cc}/u.test(text) || hasOpenQuote(text)) return false;
  return (['1.1', '1.2'] as const).every((version) => {
    const { contents, errors } = parseDocument(text, { version });
    return errors.length === 0 && isScalar(contents) && contents.value === text;
  });
}

function isFields(value: FileValue): value is FileFields {
  return typeof value === 'object' && !Array.isArray(value);
}

function commentsIn(node: unknown): string[] {
  if (!isNode(node)) return [];
  const inner =
    isScalar(node) || isAlias(node)
      ? []
      : node.items.flatMap((item) => (item instanceof Pair ? [item.key, item.value] : [item]));
  return [node.commentBefore, ...inner.flatMap(commentsIn), node.comment].filter(
    (comment) => typeof comment === 'string',
  );
}

function withCommentsOf<Fresh extends Node>(old: unknown, fresh: Fresh): Fresh {
  if (!isNode(old)) return fresh;
  const comments = commentsIn(old);
  if (isScalar(fresh) && old.comment && /^\D.*$/.test(old.comment)) fresh.comment = comments.pop();
  return Object.assign(fresh, { commentBefore: comments.join('\n') || undefined, spaceBefore: old.spaceBefore });
}

/** The comments of what is removed move to the end of what held it. */
function keepComments(holder: YAMLMap | YAMLSeq, removed: unknown[]): void {
  holder.comment = [...removed.flatMap(commentsIn), holder.comment].filter(Boolean).join('\n') || undefined;
}
