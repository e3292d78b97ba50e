import pc from 'picocolors';
import { counted, formatDuration } from '../domain/format.ts';
import {
  type Batch,
  finalRuns,
  type FlowRun,
  type HookResult,
  type RunEvent,
  type Status,
  type StepResult,
  tallyOf,
} from '../domain/run.ts';
import { failureParts } from '../reports/faults.ts';
import { printable } from '../reports/printable.ts';

const MARKS: Record<Status, string> = {
  queued: ' ',
  running: pc.cyan('›'),
  passed: pc.green('✓'),
  failed: pc.red('✗'),
  error: pc.yellow('!'),
  terminated: pc.yellow('■'),
  skipped: pc.dim('-'),
};
const ERASE_LINE = '\r\u001B[2K';

function indent(text: string, by: string): string {
  return printable(text).trimEnd().replace(/^/gm, by);
}

function stepLines({ status, text, source, durationMs, failure, screenshot }: StepResult): string[] {
  const origin = source === 'cache' ? 'replayed, ' : source === 'model' ? 'model, ' : '';
  const line = `    ${MARKS[status]} ${printable(text).replaceAll('\n', ' ')} ${pc.dim(origin + formatDuration(durationMs))}`;
  if (!failure) return [line];
  const parts = [...failureParts(failure), ...(screenshot ? [['Screenshot', screenshot.path]] : [])];
  return [
    line,
    pc.red(indent(failure.message, '        ')),
    ...parts.map(([label, value]) => `        ${pc.dim(`${label}:`)} ${printable(value ?? '')}`),
  ];
}

export function hookLines({ status, position, name, durationMs, error, warnings }: HookResult): string[] {
  return [
    `    ${MARKS[status]} ${pc.magenta(printable(name))} ${pc.dim(`${position} hook, ${formatDuration(durationMs)}`)}`,
    ...(error ? [pc.red(indent(error, '        '))] : []),
    ...warnings.map((warning) => pc.yellow(indent(`warning: ${warning}`, '        '))),
  ];
}

function verdictLines(run: FlowRun): string[] {
  const isExplained = run.steps.some(({ failure }) => failure);
  const notes = [
    formatDuration(run.durationMs),
    run.flaky && 'flaky',
    run.retried && 'trying again',
    run.modelCalls > 0 && counted(run.modelCalls, 'model call'),
  ];
  return [
    ...run.warnings.map((warning) => pc.yellow(indent(`warning: ${warning}`, '    '))),
    `  ${MARKS[run.status]} ${printable(run.name)}: ${run.status} ${pc.dim(`(${notes.filter(Boolean).join(', ')})`)}`,
    ...(run.error && !isExplained ? [indent(run.error, '    ')] : []),
  ];
}

function summaryLines({ groups, status, durationMs }: Batch): string[] {
  const runs = groups.flatMap(finalRuns);
  const broken = [
    ...groups.flatMap((group) => (group.error ? [`${group.name}: ${group.error}`] : [])),
    ...runs.flatMap((run) => (run.status === 'failed' || run.status === 'error' ? [`${run.key}: ${run.error}`] : [])),
  ];
  return [
    '',
    ...broken.map((line) => pc.red(printable(line.split('\n')[0] ?? ''))),
    `${MARKS[status]} ${pc.bold(`${counted(runs.length, 'flow')}: ${tallyOf(runs)}`)} ${pc.dim(`in ${formatDuration(durationMs)}`)}`,
  ];
}

/** Prints a batch as it runs. Of flows that run at once, one is shown live and the others when it has ended. */
export function progressPrinter(stream: NodeJS.WriteStream): (event: RunEvent) => void {
  const held = new Map<string, { text: string; isOver: boolean }>();
  const announced = new Set<string>();
  let hasStatusLine = false;

  function write(text: string): void {
    stream.write((hasStatusLine ? ERASE_LINE : '') + text);
    hasStatusLine = false;
  }

  function print(ownerId: string, lines: string[], isOver = false): void {
    const text = lines.map((line) => `${line}\n`).join('');
    const block = held.get(ownerId);
    if (!block) return write(text);
    block.text += text;
    block.isOver = isOver;
    for (const [id, first] of held) {
      write(first.text);
      first.text = '';
      if (!first.isOver) break;
      held.delete(id);
    }
  }

  return (event) => {
    if (event.kind === 'hookOutput') print(event.ownerId, [pc.dim(indent(event.text, '      │ '))]);
    else if (event.kind === 'hook') print(event.ownerId, hookLines(event.hook));
    else if (event.kind === 'step' && event.step.status !== 'running') print(event.run.id, stepLines(event.step));
    else if (event.kind === 'step' && stream.isTTY) {
      write(
        `    ${MARKS.running} ${pc.dim(
          printable(event.step.text)
            .replace(/\s+/g, ' ')
            .slice(0, Math.max(20, stream.columns - 10)),
        )}`,
      );
      hasStatusLine = true;
    } else if (event.kind === 'run' && event.run.status === 'running') {
      held.set(event.run.id, { text: '', isOver: false });
      print(event.run.id, [`  ${pc.bold(printable(event.run.name))} ${pc.dim(printable(event.run.key))}`]);
    } else if (event.kind === 'run') print(event.run.id, verdictLines(event.run), true);
    else if (event.kind === 'group' && event.group.status === 'running' && !announced.has(event.group.id)) {
      announced.add(event.group.id);
      print('', event.group.suiteId ? ['', pc.bold(`Suite ${printable(event.group.name)}`)] : ['']);
    } else if (event.kind === 'batch' && event.batch.status !== 'running') print('', summaryLines(event.batch));
  };
}
