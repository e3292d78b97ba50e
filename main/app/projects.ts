import { basename, join } from 'node:path';
import * as z from 'zod/mini';
import { UserError } from '../domain/errors.ts';
import type { Problem, Project, ProjectContent } from '../domain/project.ts';
import { findProjectFolder, isFolder } from '../store/folder/find.ts';
import { FOLDER_NAME } from '../store/folder/layout.ts';
import { apartFromEmptyFlows, describeProblem } from '../store/folder/read.ts';
import { isSealed } from '../store/vault.ts';
import { browserDataOf } from './browser-data.ts';
import type { Engine } from './engine.ts';
import { found, name, parseInput } from './inputs.ts';
import { forgetFolder, readingOf, refreshFolder } from './linked-folders.ts';

export const projectInput = z.object({ name });
export const projectPatch = z.partial(z.object({ name, trusted: z.boolean() }));

/** The most recently opened first. */
export function listProjects(engine: Engine): Project[] {
  return engine.store.projects.list();
}

/** The linked projects whose files are no longer where they were. */
export function movedProjects(engine: Engine): Project[] {
  return listProjects(engine).filter(({ folder }) => folder !== null && !isFolder(join(folder, FOLDER_NAME)));
}

export function getProject(engine: Engine, projectId: string): Project {
  return found(engine.store.projects.get(projectId), 'project', projectId);
}

/** Of projects with one name, a stored one wins over linked ones. */
export function projectNamed(engine: Engine, nameOrId: string): Project {
  const all = listProjects(engine);
  const named = all.filter(({ id, name }) => id === nameOrId || name.toLowerCase() === nameOrId.toLowerCase());
  const stored = named.filter(({ folder }) => folder === null);
  const [project, ...rivals] = stored.length > 0 ? stored : named;
  if (!project || rivals.length > 0) {
    const choices = (project ? named : all).map(({ id, name }) => `\n  ${id}  ${name}`).join('');
    throw new UserError(
      project
        ? `Several projects are named "${nameOrId}". Give an id:${choices}`
        : `There is no project "${nameOrId}".${choices}`,
    );
  }
  return project;
}

/** A project that lives in the database. */
export function createProject(engine: Engine, input: z.input<typeof projectInput>): Project {
  const project = engine.store.projects.add(parseInput(projectInput, input).name, null);
  engine.events.emit('change', { projectId: project.id });
  return project;
}

/** Marks the project as the most recent, and reads its folder if it has one. */
export function openProject(engine: Engine, projectId: string): Project {
  const project = getProject(engine, projectId);
  engine.store.projects.markOpened(projectId);
  if (project.folder !== null) refreshFolder(engine, projectId, project.folder);
  return project;
}

/** Opens the nearest `.autosana/` from `dir` upward, even if its files have problems. */
export function linkFolder(engine: Engine, dir = process.cwd()): Project {
  const folder = findProjectFolder(dir);
  return openProject(engine, engine.store.projects.link(basename(folder) || folder, folder).id);
}

/** Like `linkFolder`, but refuses a folder with errors, and lists them. */
export function openFolder(engine: Engine, dir?: string): Project {
  const project = linkFolder(engine, dir);
  refuseErrors(apartFromEmptyFlows(problemsOf(engine, project.id)));
  return project;
}

/** Renames or trusts. */
export function updateProject(engine: Engine, projectId: string, patch: z.input<typeof projectPatch>): Project {
  const project = { ...getProject(engine, projectId), ...parseInput(projectPatch, patch) };
  engine.store.projects.update(project);
  engine.events.emit('change', { projectId });
  return project;
}

/** Removes all that Tapdeck stores for it. A linked folder's files stay. */
export function deleteProject(engine: Engine, projectId: string): void {
  getProject(engine, projectId);
  engine.store.artifacts.removeAll(projectId);
  browserDataOf(engine, projectId).save(undefined);
  engine.store.projects.remove(projectId);
  forgetFolder(engine, projectId);
  engine.events.emit('change', { projectId });
}

/** What the project defines. A file that has become invalid shows as it last was. Not to be changed in place. */
export function contentOf(engine: Engine, projectId: string): ProjectContent {
  const { folder } = getProject(engine, projectId);
  return folder === null ? engine.store.library.read(projectId) : readingOf(engine, projectId, folder).content;
}

/** What is wrong in a linked project's files. */
export function problemsOf(engine: Engine, projectId: string): Problem[] {
  const { folder } = getProject(engine, projectId);
  return folder === null ? [] : readingOf(engine, projectId, folder).problems;
}

/** The content as it is this moment, refused if a run could not rely on it. A flow that is still empty does not hold up the others. */
export function runnableContentOf(engine: Engine, projectId: string): ProjectContent {
  const { folder } = getProject(engine, projectId);
  if (folder !== null) {
    const { content, problems } = refreshFolder(engine, projectId, folder);
    refuseErrors(apartFromEmptyFlows(problems));
    return content;
  }
  const content = engine.store.library.read(projectId);
  refuseErrors(
    [...content.flows, ...content.suites].flatMap((test) =>
      Object.entries(test.variables)
        .filter(([, value]) => isSealed(value))
        .map(([key]) => ({
          severity: 'error',
          message: `Cannot decrypt ${key} of "${test.name}": the encryption key is missing. Unlock the keychain, or set it again.`,
        })),
    ),
  );
  return content;
}

export function refuseErrors(problems: Problem[]): void {
  const errors = problems.filter(({ severity }) => severity === 'error').map(describeProblem);
  if (errors.length > 1) throw new UserError([`The project has ${errors.length} errors:`, ...errors].join('\n  '));
  if (errors[0]) throw new UserError(errors[0]);
}
