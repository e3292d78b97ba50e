import { join } from 'node:path';
import { UserError } from '../../domain/errors.ts';
import type { Problem, ProjectContent } from '../../domain/project.ts';
import { readTextFile } from '../../system/text-file.ts';
import { type Definition, DEFINITION_KINDS, keyOf, listOf } from '../definitions.ts';
import { brokenReferences } from '../references.ts';
import { assemble } from './assemble.ts';
import { EXTRAS_FILE, flowKeyOf, FOLDER_NAME, MAX_CONTEXT_BYTES, MAX_FILE_BYTES, roleOf } from './layout.ts';
import { type ParsedFile, parseFile } from './parse-file.ts';
import { scanFolder } from './scan.ts';

const NO_INSTRUCTIONS = '"instructions" is empty. A flow needs at least one step.';

export interface FolderFile {
  /** Undefined if it could not be read. */
  text: string | undefined;
  /** For an invalid file: how it read when it was last valid, if it ever was. */
  parsed?: ParsedFile;
  problems: Problem[];
}

export interface FolderReading {
  content: ProjectContent;
  /** Each `file` is a path under `.autosana/`. */
  problems: Problem[];
  files: ReadonlyMap<string, FolderFile>;
}

/** Reads the `.autosana/` in `folder`. Files that are as they were in `earlier` are not parsed again. */
export function readFolder(folder: string, earlier?: FolderReading): FolderReading {
  const scan = scanFolder(folder);
  const files = new Map(scan.paths.map((path) => [path, readFile(folder, path, earlier?.files.get(path))]));
  const content = assemble([...files].flatMap(([path, { parsed }]) => (parsed ? [[path, parsed]] : [])));
  const problems = [
    ...scan.problems,
    ...[...files.values()].flatMap((file) => file.problems),
    ...rivalFiles(scan.paths),
    ...removeDuplicates(content),
    ...contentProblems(content, files),
  ];
  return { content, problems, files };
}

function readFile(folder: string, path: string, earlier: FolderFile | undefined): FolderFile {
  try {
    const text = readTextFile(
      join(folder, FOLDER_NAME, path),
      roleOf(path) === 'context' ? MAX_CONTEXT_BYTES : MAX_FILE_BYTES,
    );
    return text === earlier?.text ? earlier : { text, parsed: earlier?.parsed, ...parseFile(path, text) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return {
      text: undefined,
      parsed: earlier?.parsed,
      problems: [{ severity: 'error', file: path, message: error.message }],
    };
  }
}

/** Such as config.yaml beside config.yml. */
function rivalFiles(paths: string[]): Problem[] {
  return (['config', 'extras', 'context'] as const).flatMap((role) => {
    const [first, ...others] = paths.filter((path) => roleOf(path) === role);
    return others.map((file) => ({ severity: 'error', file, message: `${first} has the same job. Keep one of them.` }));
  });
}

function removeDuplicates(content: ProjectContent): Problem[] {
  const problems: Problem[] = [];
  const fileOf = (definition: Definition): string => ('file' in definition && definition.file) || EXTRAS_FILE;
  for (const kind of DEFINITION_KINDS) {
    const list = listOf(content, kind);
    const firsts = new Map<string, Definition>();
    for (const definition of list.splice(0)) {
      const key = keyOf(definition);
      const first = firsts.get(key);
      if (first) {
        const noun = { flows: 'key', suites: 'key', hooks: 'slug', taughtSteps: 'phrase' }[kind];
        problems.push({
          severity: 'error',
          file: fileOf(definition),
          message: `The ${noun} "${key}" is also that of ${fileOf(first)}.`,
        });
      } else {
        firsts.set(key, definition);
        list.push(definition);
      }
    }
  }
  return problems;
}

function contentProblems(content: ProjectContent, files: FolderReading['files']): Problem[] {
  const errorAt = (file = '', path: (string | number | undefined)[], message: string): Problem => {
    const parsed = files.get(file)?.parsed;
    const line =
      parsed && 'source' in parsed ? parsed.source.lineOf(path.filter((key) => key !== undefined)) : undefined;
    return { severity: 'error', file, line, message };
  };
  // A flow whose file is invalid has its own problem already.
  const invalid = new Set([...files].filter(([, file]) => !file.parsed).map(([path]) => flowKeyOf(path)));
  return [
    ...content.flows
      .filter((flow) => !flow.instructions.trim())
      .map((flow) => errorAt(flow.file, ['instructions'], NO_INSTRUCTIONS)),
    ...brokenReferences(content, [...content.flows, ...content.suites])
      .filter(({ owner, name }) => !invalid.has(name) && !invalid.has(`${owner.key}/${name}`))
      .map(({ owner, path, message }) => errorAt(owner.file, path, message)),
  ];
}

/** The app makes a flow before it has steps, and that concerns no other. */
export function apartFromEmptyFlows(problems: Problem[]): Problem[] {
  return problems.filter(({ message }) => message !== NO_INSTRUCTIONS);
}

/** `.autosana/login.flow.yaml:3: Unknown key…` */
export function describeProblem({ file, line, message }: Problem): string {
  return file ? `${FOLDER_NAME}/${file}${line ? `:${line}` : ''}: ${message}` : message;
}
