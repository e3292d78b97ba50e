import * as z from 'zod/mini';
import { parseInput } from '../app/inputs.ts';
import { messageOf, UserError } from '../domain/errors.ts';
import { type Batch, finalRuns, tallyOf } from '../domain/run.ts';
import { batchOf, type JsonReport } from '../reports/json.ts';
import { mergeBatches } from '../reports/merge.ts';
import { readTextFile } from '../system/text-file.ts';
import { type ReportFlags, saveReports } from './write-reports.ts';

const MAX_REPORT_BYTES = 256 * 1024 * 1024;

const status = z.enum(['passed', 'failed', 'error', 'terminated', 'skipped']);
const list = z.array(z.looseObject({}));
const run = z.looseObject({ status, steps: list, hooks: list, attempts: list });
/** Enough to tell the document from any other. */
const outline = z.looseObject({
  status,
  batchId: z.string(),
  groups: z.array(z.looseObject({ status, hooks: list, auth: list, runs: z.array(run) })),
});

function readBatch(path: string): Batch {
  const text = readTextFile(path, MAX_REPORT_BYTES);
  try {
    const document: JsonReport = JSON.parse(text);
    parseInput(outline, document);
    return batchOf(document);
  } catch (error) {
    throw new UserError(`${path} is not what "tapdeck run --json" prints: ${messageOf(error)}`);
  }
}

export async function report([first, ...others]: [string, ...string[]], flags: ReportFlags): Promise<void> {
  const batches: [Batch, ...Batch[]] = [readBatch(first), ...others.map(readBatch)];
  if (new Set(batches.map(({ id }) => id)).size < batches.length)
    throw new UserError('Two of the files hold the same batch.');
  const batch = mergeBatches(batches);
  await saveReports(batch, flags);
  console.error(tallyOf(batch.groups.flatMap(finalRuns)));
  process.exitCode = batch.status === 'passed' ? 0 : 1;
}
