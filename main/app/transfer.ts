import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { UserError } from '../domain/errors.ts';
import type { Project, ProjectContent } from '../domain/project.ts';
import { DEFINITION_KINDS, emptyContent, listOf } from '../store/definitions.ts';
import { findProjectFolder } from '../store/folder/find.ts';
import { FOLDER_NAME } from '../store/folder/layout.ts';
import { placeInFiles } from '../store/folder/place.ts';
import { planChanges } from '../store/folder/plan.ts';
import { apartFromEmptyFlows, readFolder } from '../store/folder/read.ts';
import { writeChanges } from '../store/folder/write.ts';
import { editContent } from './edit.ts';
import type { Engine } from './engine.ts';
import { createProject, refuseErrors, runnableContentOf } from './projects.ts';

/** Writes a project's definitions to a new `.autosana/` in `dir`, and returns the files' paths under it. */
export function exportProject(engine: Engine, projectId: string, dir: string): string[] {
  const content = runnableContentOf(engine, projectId);
  makeEmptyFolder(dir);
  const reading = readFolder(dir);
  const changes = planChanges(reading, placeInFiles(content, []));
  writeChanges(dir, reading, changes);
  return [...changes.keys()];
}

/** Copies the nearest `.autosana/` from `dir` upward into a new stored project. */
export function importProject(engine: Engine, dir: string, name?: string): Project {
  const folder = findProjectFolder(dir);
  const { content, problems } = readFolder(folder);
  refuseErrors(apartFromEmptyFlows(problems));
  return engine.store.transaction(() => {
    const project = createProject(engine, { name: name ?? basename(folder) });
    editContent(engine, project.id, () => withoutFiles(content));
    return project;
  });
}

/** Makes `.autosana/` in `dir` and returns its path. One that holds anything is refused. */
export function makeEmptyFolder(dir: string): string {
  const root = join(resolve(dir), FOLDER_NAME);
  mkdirSync(root, { recursive: true });
  if (readdirSync(root).length > 0) throw new UserError(`${root} already exists. Nothing was written.`, 'conflict');
  return root;
}

function withoutFiles(content: ProjectContent): ProjectContent {
  const stored = { ...emptyContent(), context: content.context, config: content.config };
  for (const kind of DEFINITION_KINDS) {
    for (const definition of listOf(content, kind)) {
      const copy = { ...definition, id: randomUUID(), file: undefined, fileLines: undefined };
      listOf(stored, kind).push('createdAt' in copy ? { ...copy, createdAt: Date.now() } : copy);
    }
  }
  return stored;
}
