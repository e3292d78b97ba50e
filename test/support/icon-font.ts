const words = (...values) => Buffer.from(values.flatMap((value) => [(value >> 8) & 255, value & 255]));

/** A TrueType font whose one glyph, at U+E000, is these rectangles: `[left, bottom, right, top]` in a square of 1000. */
export function iconFont(rectangles) {
  const points = rectangles.flatMap(([left, bottom, right, top]) => [
    [left, bottom],
    [left, top],
    [right, top],
    [right, bottom],
  ]);
  const steps = (axis) => points.map((point, at) => point[axis] - (points[at - 1]?.[axis] ?? 0));
  const glyph = Buffer.concat([
    words(rectangles.length, 0, 0, 1000, 1000, ...rectangles.map((_, at) => at * 4 + 3), 0),
    Buffer.alloc(points.length, 1),
    words(...steps(0), ...steps(1)),
  ]);
  const zeros = (count) => Array(count).fill(0);
  const tables = Object.entries({
    'OS/2': words(1, 1000, 400, 5, ...zeros(39)),
    cmap: words(0, 1, 3, 1, 0, 12, 4, 32, 0, 4, 4, 1, 0, 0xe000, 0xffff, 0, 0xe000, 0xffff, 1 - 0xe000, 1, 0, 0),
    glyf: glyph,
    head: words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 0, 1000, ...zeros(10), 1000, 1000, 0, 8, 2, 0, 0),
    hhea: words(1, 0, 1000, 0, 0, 1000, 0, 0, 1000, 1, ...zeros(7), 2),
    hmtx: words(1000, 0, 1000, 0),
    loca: words(0, 0, glyph.length / 2),
    maxp: words(1, 0, 2, points.length, rectangles.length, 0, 0, 1, ...zeros(8)),
    name: words(0, 0, 6),
    post: words(3, ...zeros(15)),
  });
  const bodies = tables.map(([, table]) => Buffer.concat([table, Buffer.alloc(-table.length & 3)]));
  const directory = tables.flatMap(([tag, table], at) => {
    const offset = 12 + 16 * tables.length + Buffer.concat(bodies.slice(0, at)).length;
    return [Buffer.from(tag), words(0, 0, 0, offset, 0, table.length)];
  });
  return Buffer.concat([words(1, 0, tables.length, 128, 3, 32), ...directory, ...bodies]);
}
